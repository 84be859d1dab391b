#include "core/piece/fields.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace hexlens {

QString fieldTypeName(FieldType type)
{
    switch (type) {
    case FieldType::NumberOrBlank:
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

const FieldSpec& FieldList::at(qsizetype index) const
{
    Q_ASSERT(index >= 0 && index < m_size);
    const FieldSpec* field = m_first;
    while (field->index != index)
        field = field->next;
    return *field;
}

QString Field::title() const
{
    const QString translated = QCoreApplication::translate("hexlens::Field", plainTitle);
    return round == 0 ? translated : translated + u' ' + QString::number(round);
}

Field Layout::describe(qsizetype position, const QStringList& values) const
{
    if (position < fields.size()) {
        const FieldSpec& field = fields.at(position);
        return {field.name, field.type, values.value(position, field.fallback), field.title};
    }
    //: This context names the fields of VASSAL's traits, in the inspector. A "key" is a key command, a
    //: "menu" the text of a menu item, a "report" the format of a line of chat. "Letters" and "modifiers"
    //: are the old form of a key command. "Up" and "down" change a layer's level.
    const char* const extraTitle = QT_TRANSLATE_NOOP("hexlens::Field", "Extra");
    const FieldSpec extra{"extra"_L1, FieldType::Text, extraTitle, {}};
    const qsizetype beyond = position - fields.size();
    const qsizetype period = std::max<qsizetype>(repeated.size(), 1);
    const FieldSpec& field = repeated.isEmpty() ? extra : repeated.at(beyond % period);
    const qsizetype round = beyond / period + 1;
    return {field.name + QString::number(round), field.type, values.value(position), field.title, round};
}

Fields::Fields(const Layout& layout, QStringView text) : m_layout(&layout)
{
    if (text.isEmpty() && layout.fields.isEmpty())
        return;
    m_values = layout.delimiter == Layout::undivided ? QStringList(text.toString())
                                                     : splitSequence(text, layout.delimiter);
}

QString Fields::valueOf(const Layout* layout, const FieldSpec& field) const
{
    if (layout != m_layout) {
        qWarning("The field \"%s\" was asked of another trait than its own", field.name.data());
        return field.fallback;
    }
    return field.index < m_values.size() ? m_values[field.index] : field.fallback;
}

int Fields::number(const NumberField& field) const
{
    const std::optional<int> value = java::parseInt(valueOf(field.layout, field.spec));
    return value ? *value : field.spec.fallback.toInt();
}

double Fields::real(const RealField& field) const
{
    const std::optional<double> value = java::parseDouble(valueOf(field.layout, field.spec));
    return value && std::isfinite(*value) ? *value : field.spec.fallback.toDouble();
}

bool Fields::flag(const FlagField& field) const
{
    return valueOf(field.layout, field.spec) == "true"_L1;
}

QStringList Fields::list(const ListField& field) const
{
    return splitList(text(field));
}

QStringList Fields::list(const ImageListField& field) const
{
    return splitList(text(field));
}

std::optional<Rgba> Fields::colour(const ColourField& field) const
{
    return Rgba::parse(valueOf(field.layout, field.spec));
}

QStringList Fields::rest() const
{
    return m_values.mid(m_layout->fields.size());
}

QList<Field> Fields::described() const
{
    QList<Field> fields;
    for (qsizetype i = 0; i < std::max(m_layout->fields.size(), m_values.size()); ++i)
        fields.append(m_layout->describe(i, m_values));
    return fields;
}

} // namespace hexlens
