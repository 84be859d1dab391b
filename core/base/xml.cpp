#include "core/base/xml.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>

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

} // namespace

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
        if (const Result<void> harmless = checkDeclarations(reader, xml); !harmless)
            return harmless;
    }
    if (reader.hasError())
        return fail(xmlError(reader));
    return {};
}

Error xmlError(const QXmlStreamReader& reader)
{
    return {Tr::tr("line %1: %2").arg(reader.lineNumber()).arg(reader.errorString())};
}

} // namespace hexlens
