#include "resources/sample/builder/module_source.h"

#include "core/codec/chain.h"
#include "core/codec/sequence.h"

#include <QXmlStreamWriter>

namespace hexlens {
namespace {

QString definitionText(const QList<const Element*>& traits)
{
    QList<QByteArray> types;
    QList<QByteArray> states;
    for (const Element* trait : traits) {
        types.append(trait->value("type").toUtf8());
        states.append(trait->value("state").toUtf8());
    }
    return QString::fromUtf8("+/"
                             + joinSequence(QList{"null"_ba, joinChain(types, ChainForm::Nested),
                                                  joinChain(states, ChainForm::Nested)},
                                            '/'));
}

void writeFolded(QXmlStreamWriter& writer, const Element& element, QList<Pose>& poses)
{
    writer.writeStartElement(element.className);
    for (const Element::Attribute& attribute : element.attributes)
        writer.writeAttribute(attribute.name, attribute.value);
    const QList<const Element*> traits = element.members("trait");
    if (const QString text = traits.isEmpty() ? element.text : definitionText(traits); !text.isEmpty())
        writer.writeCharacters(text);
    for (const Element& child : element.children) {
        if (child.is("set"))
            poses.append(
                {element.value("gpid"), child.value("trait"), child.value("name"), child.value("state")});
        else if (!child.is("trait"))
            writeFolded(writer, child, poses);
    }
    writer.writeEndElement();
}

} // namespace

QByteArray foldBuildFile(const Element& source, QList<Pose>& poses)
{
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    writer.setAutoFormatting(true);
    writer.writeStartDocument();
    writeFolded(writer, source, poses);
    writer.writeEndDocument();
    return xml;
}

} // namespace hexlens
