#include "core/codec/metadata.h"

#include "core/base/xml.h"

#include <QXmlStreamWriter>

namespace hexlens {

Result<Metadata> Metadata::parse(const QByteArray& xml)
{
    const Result<Element> root = Element::parse(xml);
    TRY(root);
    Metadata data;
    for (const Element& element : root->children) {
        if (element.has("lang")) // a translation
            continue;
        const QString text = element.text.trimmed();
        if (element.is("name"))
            data.name = text;
        else if (element.is("version"))
            data.version = text;
        else if (element.is("VassalVersion"))
            data.vassalVersion = text;
        else if (element.is("description"))
            data.description = text;
        else if (element.is("dateSaved") && text.toLongLong() > 0)
            data.saved = QDateTime::fromMSecsSinceEpoch(text.toLongLong(), Qt::UTC);
    }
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
