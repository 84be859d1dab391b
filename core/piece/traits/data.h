#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

struct MarkerFields : Layout {
    constexpr MarkerFields() : Layout(',') {}

    RepeatedField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
};
inline constexpr MarkerFields marker;

struct MarkerStateFields : Layout {
    constexpr MarkerStateFields() : Layout(',') {}

    RepeatedField value{this, "value", QT_TRANSLATE_NOOP("hexlens::Field", "Value")};
};
inline constexpr MarkerStateFields markerState;

struct DynamicPropertyFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    ListField limits{this, "limits", QT_TRANSLATE_NOOP("hexlens::Field", "Limits")};
    ListField commands{this, "commands", QT_TRANSLATE_NOOP("hexlens::Field", "Commands")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr DynamicPropertyFields dynamicProperty;

struct DynamicPropertyStateFields : Layout {
    constexpr DynamicPropertyStateFields() : Layout(undivided) {}

    TextField value{this, "value", QT_TRANSLATE_NOOP("hexlens::Field", "Value")};
};
inline constexpr DynamicPropertyStateFields dynamicPropertyState;

struct CalculatedPropertyFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    FormatField expression{this, "expression", QT_TRANSLATE_NOOP("hexlens::Field", "Expression")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr CalculatedPropertyFields calculatedProperty;

struct BasicNameFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
};
inline constexpr BasicNameFields basicName;

struct MessageFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField text{this, "text", QT_TRANSLATE_NOOP("hexlens::Field", "Text")};
};
inline constexpr MessageFields message;

struct SheetFields : Layout {
    TextField entries{this, "entries", QT_TRANSLATE_NOOP("hexlens::Field", "Entries")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    TextField letter{this, "letter", QT_TRANSLATE_NOOP("hexlens::Field", "Letter")};
    NumberField commitMode{this, "commitMode", QT_TRANSLATE_NOOP("hexlens::Field", "Commit mode")};
    TextField red{this, "red", QT_TRANSLATE_NOOP("hexlens::Field", "Red")};
    TextField green{this, "green", QT_TRANSLATE_NOOP("hexlens::Field", "Green")};
    TextField blue{this, "blue", QT_TRANSLATE_NOOP("hexlens::Field", "Blue")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr SheetFields sheet;

struct SheetStateFields : Layout {
    constexpr SheetStateFields() : Layout('~') {}

    RepeatedField value{this, "value", QT_TRANSLATE_NOOP("hexlens::Field", "Value")};
};
inline constexpr SheetStateFields sheetState;

struct TableFields : Layout {
    NumberField rows{this, "rows", QT_TRANSLATE_NOOP("hexlens::Field", "Rows"), "2"};
    NumberField columns{this, "columns", QT_TRANSLATE_NOOP("hexlens::Field", "Columns"), "2"};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr TableFields table;

struct TableStateFields : Layout {
    constexpr TableStateFields() : Layout(',') {}

    RepeatedField cell{this, "cell", QT_TRANSLATE_NOOP("hexlens::Field", "Cell")};
};
inline constexpr TableStateFields tableState;

struct CommentFields : Layout {
    TextField text{this, "text", QT_TRANSLATE_NOOP("hexlens::Field", "Text")};
};
inline constexpr CommentFields comment;

struct PrototypeFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    ListField replacements{this, "replacements", QT_TRANSLATE_NOOP("hexlens::Field", "Replacements")};
};
inline constexpr PrototypeFields prototype;

} // namespace field

/// A property that commands change. VASSAL seats the piece anew each time it does.
class DynamicProperty final : public Behaviour {
public:
    explicit DynamicProperty(const Fields& type) : m_name(type.text(field::dynamicProperty.name)) {}

    QStringList propertyNames() const override { return {m_name}; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override;

private:
    QString m_name;
};

} // namespace hexlens
