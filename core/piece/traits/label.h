#pragma once

#include "core/expr/format.h"
#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

struct LabelFields : Layout {
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu"), "Change label"};
    NumberField size{this, "size", QT_TRANSLATE_NOOP("hexlens::Field", "Size"), "10"};
    ColourField background{this, "background", QT_TRANSLATE_NOOP("hexlens::Field", "Background")};
    ColourField colour{this, "colour", QT_TRANSLATE_NOOP("hexlens::Field", "Colour"), "0,0,0"};
    TextField verticalAnchor{this, "verticalAnchor", QT_TRANSLATE_NOOP("hexlens::Field", "Vertical anchor"),
                             "t"};
    NumberField verticalOffset{this, "verticalOffset",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Vertical offset")};
    TextField horizontalAnchor{this, "horizontalAnchor",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Horizontal anchor"), "c"};
    NumberField horizontalOffset{this, "horizontalOffset",
                                 QT_TRANSLATE_NOOP("hexlens::Field", "Horizontal offset")};
    TextField verticalAlign{this, "verticalAlign", QT_TRANSLATE_NOOP("hexlens::Field", "Vertical align"),
                            "b"};
    TextField horizontalAlign{this, "horizontalAlign",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Horizontal align"), "c"};
    FormatField nameFormat{this, "nameFormat", QT_TRANSLATE_NOOP("hexlens::Field", "Name format"),
                           "$pieceName$ ($label$)"};
    TextField font{this, "font", QT_TRANSLATE_NOOP("hexlens::Field", "Font"), "Dialog"};
    NumberField style{this, "style", QT_TRANSLATE_NOOP("hexlens::Field", "Style")};
    NumberField degrees{this, "degrees", QT_TRANSLATE_NOOP("hexlens::Field", "Degrees")};
    TextField property{this, "property", QT_TRANSLATE_NOOP("hexlens::Field", "Property"), "TextLabel"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField alwaysFormatName{this, "alwaysFormatName",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Always format name")};
};
inline constexpr LabelFields label;

struct LabelStateFields : Layout {
    constexpr LabelStateFields() : Layout(undivided) {}

    FormatField text{this, "text", QT_TRANSLATE_NOOP("hexlens::Field", "Text")};
};
inline constexpr LabelStateFields labelState;

} // namespace field

/// Text on or beside the piece. Its state is a format, evaluated each time it is shown.
class Label final : public Behaviour {
public:
    explicit Label(const Fields& type);

    Result<QString> text(const TraitInPlay& self, UnknownName unknown) const;

    QStringList propertyNames() const override { return {m_property}; }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;
    void rename(QString& inner, const TraitInPlay& self) const override;

private:
    QString formula(const TraitInPlay& self) const;
    Result<QString> textHere(const TraitInPlay& self, UnknownName unknown) const;

    QString m_property;
    Format m_nameFormat;
    bool m_alwaysFormatsName;
    bool m_isDrawn; ///< old modules keep their books in labels that have no colour
};

} // namespace hexlens
