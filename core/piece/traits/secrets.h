#pragma once

#include "core/piece/piece.h"
#include "core/piece/viewer.h"

namespace hexlens {

/// A trait that keeps what is inside it from all but its owner.
class Secrecy : public Behaviour {
public:
    explicit Secrecy(const QString& access);

    /// A side or a player's id; none while the piece is in the open.
    virtual std::optional<QString> ownerIn(const QString& state) const;

    bool isOwnedByPlayer() const { return m_access == Access::Player; }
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
