#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

struct LayerFields : Layout {
    TextField activateMenu{this, "activateMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Activate menu")};
    NumberField activateModifiers{this, "activateModifiers",
                                  QT_TRANSLATE_NOOP("hexlens::Field", "Activate modifiers"), "128"};
    TextField activateLetters{this, "activateLetters",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Activate letters"), "A"};
    TextField upMenu{this, "upMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Up menu")};
    NumberField upModifiers{this, "upModifiers", QT_TRANSLATE_NOOP("hexlens::Field", "Up modifiers"), "128"};
    TextField upLetters{this, "upLetters", QT_TRANSLATE_NOOP("hexlens::Field", "Up letters")};
    TextField downMenu{this, "downMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Down menu")};
    NumberField downModifiers{this, "downModifiers", QT_TRANSLATE_NOOP("hexlens::Field", "Down modifiers"),
                              "128"};
    TextField downLetters{this, "downLetters", QT_TRANSLATE_NOOP("hexlens::Field", "Down letters")};
    TextField resetMenu{this, "resetMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Reset menu")};
    KeyField resetKey{this, "resetKey", QT_TRANSLATE_NOOP("hexlens::Field", "Reset key")};
    FormatField resetLevel{this, "resetLevel", QT_TRANSLATE_NOOP("hexlens::Field", "Reset level"), "1"};
    FlagField underWhenSelected{this, "underWhenSelected",
                                QT_TRANSLATE_NOOP("hexlens::Field", "Under when selected")};
    NumberField xOffset{this, "xOffset", QT_TRANSLATE_NOOP("hexlens::Field", "X offset")};
    NumberField yOffset{this, "yOffset", QT_TRANSLATE_NOOP("hexlens::Field", "Y offset")};
    ImageListField images{this, "images", QT_TRANSLATE_NOOP("hexlens::Field", "Images")};
    ListField levelNames{this, "levelNames", QT_TRANSLATE_NOOP("hexlens::Field", "Level names")};
    FlagField loop{this, "loop", QT_TRANSLATE_NOOP("hexlens::Field", "Loop"), "true"};
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    KeyField randomKey{this, "randomKey", QT_TRANSLATE_NOOP("hexlens::Field", "Random key")};
    TextField randomMenu{this, "randomMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Random menu")};
    FlagField follow{this, "follow", QT_TRANSLATE_NOOP("hexlens::Field", "Follow")};
    FormatField followed{this, "followed", QT_TRANSLATE_NOOP("hexlens::Field", "Followed")};
    NumberField firstValue{this, "firstValue", QT_TRANSLATE_NOOP("hexlens::Field", "First value"), "1"};
    NumberField version{this, "version", QT_TRANSLATE_NOOP("hexlens::Field", "Version")};
    FlagField alwaysActive{this, "alwaysActive", QT_TRANSLATE_NOOP("hexlens::Field", "Always active"),
                           "true"};
    KeyField activateKey{this, "activateKey", QT_TRANSLATE_NOOP("hexlens::Field", "Activate key")};
    KeyField upKey{this, "upKey", QT_TRANSLATE_NOOP("hexlens::Field", "Up key")};
    KeyField downKey{this, "downKey", QT_TRANSLATE_NOOP("hexlens::Field", "Down key")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    RealField scale{this, "scale", QT_TRANSLATE_NOOP("hexlens::Field", "Scale"), "1.0"};
    TextField onlyIfProperty{this, "onlyIfProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Only if property")};
    FlagField onlyIfValue{this, "onlyIfValue", QT_TRANSLATE_NOOP("hexlens::Field", "Only if value"), "true"};
};
inline constexpr LayerFields layer;

struct LayerStateFields : Layout {
    NumberField level{this, "level", QT_TRANSLATE_NOOP("hexlens::Field", "Level"), "-1"};
};
inline constexpr LayerStateFields layerState;

struct OldLayerFields : Layout {
    TextField activation{this, "activation", QT_TRANSLATE_NOOP("hexlens::Field", "Activation")};
    TextField activateMenu{this, "activateMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Activate menu")};
    TextField upLetters{this, "upLetters", QT_TRANSLATE_NOOP("hexlens::Field", "Up letters")};
    TextField upMenu{this, "upMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Up menu")};
    TextField downLetters{this, "downLetters", QT_TRANSLATE_NOOP("hexlens::Field", "Down letters")};
    TextField downMenu{this, "downMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Down menu")};
    NumberField xOffset{this, "xOffset", QT_TRANSLATE_NOOP("hexlens::Field", "X offset")};
    NumberField yOffset{this, "yOffset", QT_TRANSLATE_NOOP("hexlens::Field", "Y offset")};
    RepeatedField level{this, "level", QT_TRANSLATE_NOOP("hexlens::Field", "Level")};
};
inline constexpr OldLayerFields oldLayer;

} // namespace field

/// Shows one of several images over the piece: a counter's back, a step loss, a status mark.
class Layer final : public Behaviour {
public:
    struct Level {
        QString image;
        QString name;

        bool operator==(const Level&) const = default;
    };

    static std::unique_ptr<const Behaviour> fromType(const Fields& type);
    static std::unique_ptr<const Behaviour> fromOldType(const Fields& type);

    /// From 1, and negative while the layer is switched off.
    int level(const TraitInPlay& self) const;
    /// The level that is drawn, if one is.
    const Level* shownLevel(const TraitInPlay& self) const;
    /// A state that draws the same without following anything, and tells no more than the picture does.
    QString settledState(const TraitInPlay& self) const;
    bool follows() const { return !m_followed.isEmpty(); }

    QStringList propertyNames() const override;
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

    QString name;
    QList<Level> levels;
    QPoint offset;
    double scale = 1;
    bool isInShape = true;

private:
    int storedLevel(const TraitInPlay& self) const;
    /// Fails if what the layer follows cannot be worked out.
    Result<int> presentLevel(const TraitInPlay& self) const;
    Result<int> levelHere(const TraitInPlay& self) const;
    const Level* levelAt(int level) const;

    QString m_followed; ///< a property's name, or the formula's text
    std::optional<Format> m_formula;
    int m_firstValue = 1;
    QString m_onlyIfProperty;
    bool m_onlyIfValue = true;
    bool m_renames = false;
};

} // namespace hexlens
