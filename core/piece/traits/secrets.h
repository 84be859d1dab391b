#pragma once

#include "core/piece/piece.h"
#include "core/piece/viewer.h"

namespace hexlens {
namespace field {

struct MaskFields : Layout {
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    ImageField maskImage{this, "maskImage", QT_TRANSLATE_NOOP("hexlens::Field", "Mask image")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu"), "Mask"};
    TextField style{this, "style", QT_TRANSLATE_NOOP("hexlens::Field", "Style"), "I"};
    TextField maskName{this, "maskName", QT_TRANSLATE_NOOP("hexlens::Field", "Mask name"), "?"};
    TextField access{this, "access", QT_TRANSLATE_NOOP("hexlens::Field", "Access")};
    TextField peekMenu{this, "peekMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Peek menu"), "Peek"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField peekOnRollover{this, "peekOnRollover", QT_TRANSLATE_NOOP("hexlens::Field", "Peek on rollover")};
    KeyField dealKey{this, "dealKey", QT_TRANSLATE_NOOP("hexlens::Field", "Deal key")};
    FormatField dealTo{this, "dealTo", QT_TRANSLATE_NOOP("hexlens::Field", "Deal to")};
};
inline constexpr MaskFields mask;

struct MaskStateFields : Layout {
    OwnerField owner{this, "owner", QT_TRANSLATE_NOOP("hexlens::Field", "Owner")};
    TextField options{this, "options", QT_TRANSLATE_NOOP("hexlens::Field", "Options")};
};
inline constexpr MaskStateFields maskState;

struct InvisibilityFields : Layout {
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "I"};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu"), "Invisible"};
    ColourField background{this, "background", QT_TRANSLATE_NOOP("hexlens::Field", "Background")};
    TextField access{this, "access", QT_TRANSLATE_NOOP("hexlens::Field", "Access")};
    RealField opacity{this, "opacity", QT_TRANSLATE_NOOP("hexlens::Field", "Opacity"), "0.3"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField noMoveReport{this, "noMoveReport", QT_TRANSLATE_NOOP("hexlens::Field", "No move report")};
};
inline constexpr InvisibilityFields invisibility;

struct InvisibilityStateFields : Layout {
    constexpr InvisibilityStateFields() : Layout(undivided) {}

    OwnerField owner{this, "owner", QT_TRANSLATE_NOOP("hexlens::Field", "Owner")};
};
inline constexpr InvisibilityStateFields invisibilityState;

} // namespace field

/// A trait that keeps what is inside it from all but its owner.
class Secrecy : public Behaviour {
public:
    explicit Secrecy(const QString& access);

    /// A side or a player's id; none while the piece is in the open.
    virtual std::optional<QString> ownerIn(const QString& state) const;

    bool isOwnedByPlayer() const { return m_access == Access::Player; }
    /// The sides that may own the piece, if the trait lists them.
    std::optional<QStringList> listedSides() const
    {
        return m_access == Access::ListedSides ? std::optional(m_sides) : std::nullopt;
    }
    bool hidesFrom(const Viewer& viewer, const QString& state) const;

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override;

    /// The owner of the cards in a face-down deck.
    static constexpr QLatin1StringView nobody = "nobody"_L1;

private:
    enum class Access : std::uint8_t { Player, Side, ListedSides };

    Access m_access = Access::Player;
    QStringList m_sides;
};

/// Others see only the mask's image.
class Mask final : public Secrecy {
public:
    /// How the owner sees the masked piece.
    enum class Style : std::uint8_t { Inset, Background, LargeBackground, Peek, Image };

    explicit Mask(const Fields& type);
    /// VASL's, which belongs to a player and is called "?".
    Mask(QString maskImage, const QString& unitNation);

    std::optional<QString> ownerIn(const QString& state) const override;
    QString censored(const QString& state, Censor& censor) const override;
    QStringList propertyNames() const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

    QString image;
    QString maskName;
    Style style;
    QString ownerImage; ///< for Style::Image
    QString nation;     ///< of a unit of VASL's
};

/// Others do not see the piece at all.
class Invisibility final : public Secrecy {
public:
    explicit Invisibility(const Fields& type);

    QStringList propertyNames() const override
    {
        return {u"Invisible"_s, u"InvisibleToOthers"_s, u"hiddenBy"_s};
    }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

    QString menu;
    std::optional<Rgba> background;
    double opacity;
};

/// The outermost trait of that family which hides the piece from the viewer.
template <typename Family>
std::optional<qsizetype> hidingTrait(const Piece& piece, const Viewer& viewer)
{
    for (const qsizetype i : piece.type->secretHolders()) {
        const auto* secrecy = piece.trait(i).as<Family>();
        if (secrecy && secrecy->hidesFrom(viewer, QString::fromUtf8(piece.states[i])))
            return i;
    }
    return std::nullopt;
}

} // namespace hexlens
