#include "core/piece/fields.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"

#include <algorithm>
#include <cmath>

namespace hexlens {

QString fieldTypeName(FieldType type)
{
    switch (type) {
    case FieldType::Text: return u"text"_s;
    case FieldType::Number: return u"number"_s;
    case FieldType::Real: return u"real"_s;
    case FieldType::Flag: return u"flag"_s;
    case FieldType::Key: return u"key"_s;
    case FieldType::KeyList: return u"key-list"_s;
    case FieldType::Colour: return u"colour"_s;
    case FieldType::List: return u"list"_s;
    case FieldType::Image: return u"image"_s;
    case FieldType::ImageList: return u"image-list"_s;
    case FieldType::Format: return u"format"_s;
    case FieldType::Filter: return u"filter"_s;
    case FieldType::Owner: return u"owner"_s;
    case FieldType::Piece: return u"piece"_s;
    }
    Q_UNREACHABLE();
}

Fields::Fields(const Layout& layout, QStringView text) : m_layout(&layout)
{
    if (text.isEmpty() && layout.fields.empty())
        return;
    m_values = layout.delimiter == Layout::undivided ? QStringList(text.toString())
                                                     : splitSequence(text, layout.delimiter);
}

const FieldSpec& Fields::spec(const char* name) const
{
    const auto found = std::ranges::find(m_layout->fields, QLatin1StringView(name), &FieldSpec::name);
    if (found == m_layout->fields.end())
        qFatal("The trait registry has no field \"%s\" here", name);
    return *found;
}

QString Fields::text(const char* name) const
{
    const FieldSpec& field = spec(name);
    const qsizetype index = &field - m_layout->fields.data();
    return index < m_values.size() ? m_values[index] : field.fallback;
}

int Fields::number(const char* name) const
{
    const std::optional<int> value = java::parseInt(text(name));
    return value ? *value : spec(name).fallback.toInt();
}

double Fields::real(const char* name) const
{
    const std::optional<double> value = java::parseDouble(text(name));
    return value && std::isfinite(*value) ? *value : spec(name).fallback.toDouble();
}

bool Fields::flag(const char* name) const
{
    return text(name) == "true"_L1;
}

QStringList Fields::list(const char* name) const
{
    return splitList(text(name));
}

std::optional<Rgba> Fields::colour(const char* name) const
{
    return Rgba::parse(text(name));
}

QStringList Fields::rest() const
{
    return m_values.mid(std::ssize(m_layout->fields));
}

QList<Field> Fields::described() const
{
    QList<Field> fields;
    for (const FieldSpec& field : m_layout->fields)
        fields.append({field.name, field.type, m_values.value(fields.size(), field.fallback)});

    const std::vector<FieldSpec> extra{field::text("extra")};
    const std::vector<FieldSpec>& repeated = m_layout->repeated.empty() ? extra : m_layout->repeated;
    const QStringList others = rest();
    for (qsizetype i = 0; i < others.size(); ++i) {
        const FieldSpec& field = repeated[i % std::ssize(repeated)];
        fields.append({field.name + QString::number(i / std::ssize(repeated) + 1), field.type, others[i]});
    }
    return fields;
}

} // namespace hexlens
