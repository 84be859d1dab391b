#include "core/boards/xml_tags.h"

#include "core/base/java.h"
#include "core/base/limits.h"
#include "core/base/xml.h"

namespace hexlens {

QString XmlTag::text(const char* attribute) const
{
    return attributes.value(QLatin1StringView(attribute)).toString();
}

std::optional<double> XmlTag::real(const char* attribute) const
{
    const std::optional<double> value = java::parseDouble(attributes.value(QLatin1StringView(attribute)));
    return value && std::abs(*value) <= limits::coordinate ? value : std::nullopt;
}

std::optional<int> XmlTag::number(const char* attribute) const
{
    const std::optional<double> value = real(attribute);
    return value ? std::optional(java::truncate(*value)) : std::nullopt;
}

bool XmlTag::flag(const char* attribute) const
{
    return text(attribute).trimmed().compare("true"_L1, Qt::CaseInsensitive) == 0;
}

Result<QList<XmlTag>> readXmlTags(const QByteArray& xml)
{
    TRY(checkXml(xml));
    QXmlStreamReader reader(xml);
    QList<XmlTag> tags;
    QStringList open{QString()};
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            tags.append({reader.name().toString(), open.last(), reader.attributes()});
            open.append(tags.last().name);
        } else if (reader.isEndElement()) {
            open.removeLast();
        }
    }
    if (reader.hasError())
        return fail(xmlError(reader));
    return tags;
}

} // namespace hexlens
