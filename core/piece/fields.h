#pragma once

#include "core/base/rgba.h"
#include "core/base/text.h"

#include <QPoint>
#include <QStringList>

#include <cstdint>
#include <optional>

/// A trait's type and its state are each a sequence of fields. A struct that derives from `Layout` names
/// them, one member for each, in the order of the text. Its one constant, such as `field::label`, stands in
/// the trait's row of the registry, and code reads a value with `Fields::number(field::label.size)`.
namespace hexlens {

enum class FieldType : std::uint8_t {
    Text,
    Number,
    NumberOrBlank, ///< empty until it is first set
    Real,
    Flag,
    Key,
    KeyList,
    Colour,
    List,
    Image,
    ImageList,
    Format,
    Filter,
    Owner, ///< a side, a player's id or `null`
    Piece, ///< another piece's id
};

/// As JSON has it, such as `key-list`.
QString fieldTypeName(FieldType type);

struct FieldSpec {
    QLatin1StringView name; ///< in JSON and in orders
    FieldType type;
    const char* title;          ///< untranslated
    QLatin1StringView fallback; ///< for old files, which stop early
    qsizetype index = 0;        ///< in its list
    const FieldSpec* next = nullptr;
};

/// Fields in the order in which they were declared. They are linked, so that the compiler can build the list.
class FieldList {
public:
    constexpr void append(FieldSpec& field)
    {
        field.index = m_size++;
        if (field.index == 0)
            m_first = &field;
        else
            m_last->next = &field;
        m_last = &field;
    }

    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    const FieldSpec& at(qsizetype index) const;

private:
    const FieldSpec* m_first = nullptr;
    FieldSpec* m_last = nullptr;
    qsizetype m_size = 0;
};

/// One value of a trait's type or state, with what the layout says of it.
struct Field {
    QString name;
    FieldType type = FieldType::Text;
    QString value;
    const char* plainTitle = ""; ///< untranslated, and without the number
    qsizetype round = 0;         ///< from 1 for a field that repeats

    QString title() const;
};

/// The shape of a trait's type or state.
struct Layout {
    static constexpr char undivided = '\0';

    constexpr explicit Layout(char between = ';') : delimiter(between) {}
    constexpr ~Layout() = default;
    Q_DISABLE_COPY_MOVE(Layout)

    /// The field at any position. Those that the layout does not know are `extra1`, `extra2`…
    Field describe(qsizetype position, const QStringList& values) const;

    FieldList fields;
    /// Fields that repeat after the fixed ones, such as a basic piece's keys and values.
    FieldList repeated;
    char delimiter;
};

constexpr const char* usualFallback(FieldType type)
{
    switch (type) {
    case FieldType::Number: return "0";
    case FieldType::Real: return "0.0";
    case FieldType::Flag: return "false";
    case FieldType::Owner: return "null";
    default: return "";
    }
}

/// A member of a layout. Declaring it gives it the next position.
template <FieldType Type>
struct FixedField {
    // NOLINTNEXTLINE(modernize-avoid-c-style-cast): it takes the template's argument for a cast
    static constexpr const char* usual = usualFallback(Type);

    constexpr FixedField(Layout* owner, const char* name, const char* title, const char* fallback = usual)
        : layout(owner), spec{QLatin1StringView(name), Type, title, QLatin1StringView(fallback)}
    {
        owner->fields.append(spec);
    }
    constexpr ~FixedField() = default;
    Q_DISABLE_COPY_MOVE(FixedField)

    const Layout* layout;
    FieldSpec spec;
};

/// A member of a layout that comes again and again. `Fields::rest` has the values.
struct RepeatedField {
    constexpr RepeatedField(Layout* owner, const char* name, const char* title,
                            FieldType type = FieldType::Text)
        : spec{QLatin1StringView(name), type, title, {}}
    {
        owner->repeated.append(spec);
    }
    constexpr ~RepeatedField() = default;
    Q_DISABLE_COPY_MOVE(RepeatedField)

    FieldSpec spec;
};

using TextField = FixedField<FieldType::Text>;
using NumberField = FixedField<FieldType::Number>;
using NumberOrBlankField = FixedField<FieldType::NumberOrBlank>;
using RealField = FixedField<FieldType::Real>;
using FlagField = FixedField<FieldType::Flag>;
using KeyField = FixedField<FieldType::Key>;
using KeyListField = FixedField<FieldType::KeyList>;
using ColourField = FixedField<FieldType::Colour>;
using ListField = FixedField<FieldType::List>;
using ImageField = FixedField<FieldType::Image>;
using ImageListField = FixedField<FieldType::ImageList>;
using FormatField = FixedField<FieldType::Format>;
using FilterField = FixedField<FieldType::Filter>;
using OwnerField = FixedField<FieldType::Owner>;
using PieceField = FixedField<FieldType::Piece>;

/// A trait's type or state. A field that is absent or does not parse has its fallback. So has a field of
/// another layout; that is the caller's mistake, and is logged as a warning.
class Fields {
public:
    Fields(const Layout& layout, QStringView text);

    const Layout& layout() const { return *m_layout; }
    bool is(const Layout& layout) const { return m_layout == &layout; }

    template <FieldType Type>
        requires(Type != FieldType::Number && Type != FieldType::Real && Type != FieldType::Flag
                 && Type != FieldType::Colour)
    QString text(const FixedField<Type>& field) const
    {
        return valueOf(field.layout, field.spec);
    }
    int number(const NumberField& field) const;
    double real(const RealField& field) const;
    bool flag(const FlagField& field) const;
    QStringList list(const ListField& field) const;
    QStringList list(const ImageListField& field) const;
    std::optional<Rgba> colour(const ColourField& field) const;
    QPoint point(const NumberField& x, const NumberField& y) const { return {number(x), number(y)}; }

    /// The fields after the fixed ones.
    QStringList rest() const;
    const QStringList& values() const { return m_values; }
    /// Every field with its name and title.
    QList<Field> described() const;

private:
    QString valueOf(const Layout* layout, const FieldSpec& field) const;

    const Layout* m_layout;
    QStringList m_values;
};

namespace field {

inline constexpr Layout none;

} // namespace field
} // namespace hexlens
