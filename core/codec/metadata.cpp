#include "core/codec/metadata.h"

#include "core/base/xml.h"

#include <QXmlStreamReader>

namespace hexlens {

Result<Metadata> Metadata::parse(const QByteArray& xml)
{
    TRY(checkXml(xml));
    Metadata data;
    QXmlStreamReader reader(xml);
    reader.readNextStartElement();
    while (reader.readNextStartElement()) {
        const QString element = reader.name().toString();
        const bool isTranslation = reader.attributes().hasAttribute("lang"_L1);
        const QString text = reader.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        if (isTranslation)
            continue;
        if (element == "name"_L1)
            data.name = text;
        else if (element == "version"_L1)
            data.version = text;
        else if (element == "VassalVersion"_L1)
            data.vassalVersion = text;
        else if (element == "description"_L1)
            data.description = text;
        else if (element == "dateSaved"_L1 && text.toLongLong() > 0)
            data.saved = QDateTime::fromMSecsSinceEpoch(text.toLongLong(), Qt::UTC);
    }
    if (reader.hasError())
        return fail(xmlError(reader));
    return data;
}

QByteArray Metadata::toXml() const
{
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    writer.setAutoFormatting(true);
    writer.writeStartDocument();
    writer.writeStartElement(u"data"_s);
    writer.writeAttribute(u"version"_s, u"1"_s);
    writer.writeTextElement(u"version"_s, version);
    writer.writeTextElement(u"VassalVersion"_s, vassalVersion);
    writer.writeTextElement(u"dateSaved"_s, QString::number(saved.isValid() ? saved.toMSecsSinceEpoch() : 0));
    writer.writeTextElement(u"description"_s, description);
    if (!name.isEmpty())
        writer.writeTextElement(u"name"_s, name);
    writer.writeEndDocument();
    return xml;
}

} // namespace hexlens
