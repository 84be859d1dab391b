#pragma once

#include "core/base/rgba.h"
#include "core/base/text.h"

#include <QPoint>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace hexlens {

enum class FieldType : std::uint8_t {
    Text,
    Number,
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
    QLatin1StringView name;
    FieldType type;
    QLatin1StringView fallback; ///< for old files, which stop early
};

/// The shape of a trait's type or state.
struct Layout {
    static constexpr char undivided = '\0';

    std::vector<FieldSpec> fields{};
    /// Fields that repeat after the fixed ones, such as a basic piece's keys and values.
    std::vector<FieldSpec> repeated{};
    char delimiter = ';';
};

struct Field {
    QString name;
    FieldType type;
    QString value;
};

/// A trait's type or state, read by name. A field that is absent or does not parse has its fallback.
class Fields {
public:
    Fields(const Layout& layout, QStringView text);

    QString text(const char* name) const;
    int number(const char* name) const;
    double real(const char* name) const;
    bool flag(const char* name) const;
    QStringList list(const char* name) const;
    std::optional<Rgba> colour(const char* name) const;
    QPoint point(const char* x, const char* y) const { return {number(x), number(y)}; }

    /// The fields after the fixed ones.
    QStringList rest() const;
    const QStringList& values() const { return m_values; }
    /// Every field with its name. Those that the layout does not know are `extra1`, `extra2`…
    QList<Field> described() const;

private:
    const FieldSpec& spec(const char* name) const;

    const Layout* m_layout;
    QStringList m_values;
};

/// Shorthand for the rows of the trait registry.
namespace field {

template <FieldType Type>
constexpr FieldSpec make(const char* name, const char* fallback)
{
    return {QLatin1StringView(name), Type, QLatin1StringView(fallback)};
}

// clang-format off
constexpr FieldSpec text(const char* name, const char* fallback = "") { return make<FieldType::Text>(name, fallback); }
constexpr FieldSpec number(const char* name, const char* fallback = "0") { return make<FieldType::Number>(name, fallback); }
constexpr FieldSpec real(const char* name, const char* fallback = "0.0") { return make<FieldType::Real>(name, fallback); }
constexpr FieldSpec flag(const char* name, const char* fallback = "false") { return make<FieldType::Flag>(name, fallback); }
constexpr FieldSpec key(const char* name, const char* fallback = "") { return make<FieldType::Key>(name, fallback); }
constexpr FieldSpec keys(const char* name) { return make<FieldType::KeyList>(name, ""); }
constexpr FieldSpec colour(const char* name, const char* fallback = "") { return make<FieldType::Colour>(name, fallback); }
constexpr FieldSpec list(const char* name) { return make<FieldType::List>(name, ""); }
constexpr FieldSpec image(const char* name) { return make<FieldType::Image>(name, ""); }
constexpr FieldSpec images(const char* name) { return make<FieldType::ImageList>(name, ""); }
constexpr FieldSpec format(const char* name, const char* fallback = "") { return make<FieldType::Format>(name, fallback); }
constexpr FieldSpec filter(const char* name) { return make<FieldType::Filter>(name, ""); }
constexpr FieldSpec owner(const char* name, const char* fallback = "null") { return make<FieldType::Owner>(name, fallback); }
constexpr FieldSpec piece(const char* name, const char* fallback = "") { return make<FieldType::Piece>(name, fallback); }
// clang-format on

inline constexpr FieldSpec description = text("description");

} // namespace field
} // namespace hexlens
