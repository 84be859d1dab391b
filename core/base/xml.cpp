#include "core/base/xml.h"

#include "core/base/java.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace hexlens {
namespace {

/// The reader stands at the document type.
Result<void> checkDeclarations(const QXmlStreamReader& reader, const QByteArray& xml)
{
    const QStringView declarations = reader.text();
    qint64 longestEntity = 0;
    bool namesOutsideEntity = false;
    for (const QXmlStreamEntityDeclaration& entity : reader.entityDeclarations()) {
        namesOutsideEntity = namesOutsideEntity || !entity.systemId().isEmpty();
        longestEntity = std::max<qint64>(longestEntity, entity.value().size());
    }
    if (namesOutsideEntity)
        return fail(Tr::tr("the XML names an entity outside itself, which is never loaded."));
    if (declarations.contains("<!ENTITY"_L1) && (declarations.contains(u'&') || declarations.contains(u'%')))
        return fail(Tr::tr("the XML defines entities by other entities, which is not allowed."));
    const qint64 longestDefaults = declarations.contains("<!ATTLIST"_L1) ? declarations.size() : 0;
    if (longestEntity * xml.count('&') + longestDefaults * xml.count('<')
        > limits::xmlExpansionMebibytes * limits::mebibyte)
        return fail(Tr::tr("the XML's entities could add more than %1 MiB to it.")
                        .arg(limits::xmlExpansionMebibytes));
    return {};
}

Error xmlError(const QXmlStreamReader& reader)
{
    return {Tr::tr("line %1: %2").arg(reader.lineNumber()).arg(reader.errorString())};
}

/// Qt decodes ahead of what it reads, and so names an earlier line.
std::optional<Error> undecodableLine(const QByteArray& xml, const QXmlStreamReader& reader)
{
    const QStringView encoding = reader.documentEncoding();
    if (reader.error() != QXmlStreamReader::NotWellFormedError || xml.contains('\0')
        || (!encoding.isEmpty() && encoding.compare(u"UTF-8", Qt::CaseInsensitive) != 0))
        return std::nullopt;
    const QList<QByteArray> lines = xml.split('\n');
    const auto bad = std::ranges::find_if_not(lines, &QByteArray::isValidUtf8);
    if (bad == lines.end())
        return std::nullopt;
    return Error{Tr::tr("line %1: %2").arg(bad - lines.begin() + 1).arg(Tr::tr("this is not UTF-8."))};
}

Element readElement(QXmlStreamReader& reader, int depthLeft)
{
    Element element{reader.qualifiedName().toString()};
    const QXmlStreamAttributes attributes = reader.attributes();
    element.attributes.reserve(attributes.size());
    for (const QXmlStreamAttribute& attribute : attributes)
        element.attributes.append({attribute.qualifiedName().toString(), attribute.value().toString()});
    if (depthLeft == 0)
        reader.raiseError(Tr::tr("components are nested more than %1 deep.").arg(limits::elementDepth));

    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement())
            element.children.push_back(readElement(reader, depthLeft - 1));
        else if (reader.isCharacters() && !(element.text.isEmpty() && reader.isWhitespace()))
            element.text += reader.text();
    }
    element.text = java::trim(element.text).toString();
    return element;
}

void collectDescendants(const Element& element, QList<const Element*>& found)
{
    for (const Element& child : element.children) {
        found.append(&child);
        collectDescendants(child, found);
    }
}

QList<const Element*> ofKind(QList<const Element*> elements, const char* kind)
{
    elements.removeIf([kind](const Element* element) { return !element->is(kind); });
    return elements;
}

} // namespace

Result<Element> Element::parse(const QByteArray& xml)
{
    TRY(checkXml(xml));
    QXmlStreamReader reader(xml);
    reader.setNamespaceProcessing(false); // as in VASSAL, a colon is part of a name
    Element root;
    if (reader.readNextStartElement())
        root = readElement(reader, limits::elementDepth);
    if (reader.hasError())
        return fail(undecodableLine(xml, reader).value_or(xmlError(reader)));
    return root;
}

Result<Element> Element::parseIfRead(const Result<QByteArray>& xml)
{
    TRY(xml);
    return parse(*xml);
}

QStringView Element::kind() const
{
    return QStringView(className).sliced(className.lastIndexOf(u'.') + 1);
}

QString Element::componentName() const
{
    for (const char* attribute :
         {"mapName", "entryName", "chartName", "name", "title", "threadName", "flareName"}) {
        if (has(attribute))
            return value(attribute);
    }
    return {};
}

bool Element::has(const char* attribute) const
{
    return std::ranges::find(attributes, QLatin1StringView(attribute), &Attribute::name) != attributes.end();
}

QString Element::value(const char* attribute, const QString& fallback) const
{
    const auto found = std::ranges::find(attributes, QLatin1StringView(attribute), &Attribute::name);
    return found == attributes.end() ? fallback : found->value;
}

int Element::number(const char* attribute, int fallback) const
{
    return std::clamp(java::parseInt(value(attribute)).value_or(fallback), -limits::coordinate,
                      limits::coordinate);
}

double Element::real(const char* attribute, double fallback) const
{
    const double number = java::parseDouble(value(attribute)).value_or(fallback);
    return std::isfinite(number) ? number : fallback;
}

bool Element::flag(const char* attribute, bool fallback) const
{
    return has(attribute) ? value(attribute).compare("true"_L1, Qt::CaseInsensitive) == 0 : fallback;
}

std::optional<Rgba> Element::colour(const char* attribute) const
{
    return Rgba::parse(value(attribute));
}

QList<const Element*> Element::members() const
{
    QList<const Element*> found;
    for (const Element& child : children) {
        if (child.className.startsWith("VASSAL.build.module.folder."_L1))
            found += child.members();
        else
            found.append(&child);
    }
    return found;
}

QList<const Element*> Element::members(const char* wanted) const
{
    return ofKind(members(), wanted);
}

const Element* Element::member(const char* wanted) const
{
    return members(wanted).value(0);
}

QList<const Element*> Element::descendants() const
{
    QList<const Element*> found;
    collectDescendants(*this, found);
    std::ranges::stable_sort(found, {}, &Element::addition);
    return found;
}

QList<const Element*> Element::descendants(const char* wanted) const
{
    return ofKind(descendants(), wanted);
}

Result<void> checkXml(const QByteArray& xml)
{
    if (xml.size() > limits::xmlMebibytes * limits::mebibyte)
        return fail(Tr::tr("the XML is larger than %1 MiB.").arg(limits::xmlMebibytes));
    if (xml.size() > limits::xmlTags && xml.count('<') > limits::xmlTags)
        return fail(Tr::tr("the XML has more than %1 tags.").arg(limits::xmlTags));
    // From a device, the reader decodes no more than it needs.
    QBuffer device;
    device.setData(xml);
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&device);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd() && !reader.isStartElement()) {
        if (reader.readNext() != QXmlStreamReader::DTD)
            continue;
        TRY(checkDeclarations(reader, xml));
    }
    if (reader.hasError())
        return fail(undecodableLine(xml, reader).value_or(xmlError(reader)));
    return {};
}

} // namespace hexlens
