#include "core/live/wire.h"

#include "core/archive/archive.h"
#include "core/archive/zip_writer.h"
#include "core/codec/sequence.h"
#include "core/module/properties_file.h"

namespace hexlens::live {
namespace {

constexpr QByteArrayView zipMark = "!ZIP!";

bool endsLine(char byte)
{
    return byte == '\n' || byte == '\r';
}

} // namespace

Result<QList<QByteArray>> LineReader::take(QByteArrayView bytes, qint64 longest)
{
    QList<QByteArray> lines;
    while (!bytes.isEmpty()) {
        const qsizetype length = std::ranges::find_if(bytes, endsLine) - bytes.begin();
        if (m_unfinished.size() + length > longest) {
            m_unfinished.clear();
            return fail(Tr::tr("A line of more than %1 bytes has arrived.").arg(longest));
        }
        m_unfinished.append(bytes.first(length));
        if (length == bytes.size())
            break;
        if (!m_unfinished.isEmpty())
            lines.append(std::exchange(m_unfinished, {}));
        bytes = bytes.sliced(length + 1);
    }
    return lines;
}

Properties readProperties(QStringView text)
{
    Properties properties;
    for (const QString& item : splitSequence(text, '|')) {
        qsizetype equals = 0;
        while (equals < item.size() && item[equals] != u'=')
            equals += item[equals] == u'\\' ? 2 : 1;
        if (equals < item.size())
            properties.insert(unescapedProperty(item.first(equals)),
                              unescapedProperty(item.sliced(equals + 1)));
    }
    return properties;
}

QString writeProperties(const Properties& properties)
{
    QStringList items;
    for (const auto& [key, value] : properties.asKeyValueRange())
        items.append(escapedProperty(key, PropertyPart::Key) + u'='
                     + escapedProperty(value, PropertyPart::Value));
    return joinSequence(items, '|');
}

QByteArray packedMessage(const QByteArray& message)
{
    constexpr qsizetype longestPlain = 1000;
    if (message.size() <= longestPlain && std::ranges::none_of(message, endsLine) && !isServerLine(message)
        && !message.startsWith(zipMark))
        return message;
    const Result<QByteArray> archive = packZip({{u"Dummy"_s, message}});
    return archive ? zipMark.toByteArray() + archive->toBase64() : message;
}

Result<QByteArray> unpackedMessage(const QByteArray& line)
{
    if (!line.startsWith(zipMark))
        return line;
    const Result<Archive::Pointer> archive =
        Archive::fromBytes(QByteArray::fromBase64(line.sliced(zipMark.size())), Tr::tr("a packed message"));
    TRY(archive);
    const QString entry = (*archive)->names().value(0);
    if ((*archive)->sizeOf(entry) > longestUnpackedMessage)
        return fail(Tr::tr("A message would unpack to more than %1 bytes.").arg(longestUnpackedMessage));
    return (*archive)->read(entry);
}

bool isServerLine(QByteArrayView line)
{
    constexpr std::array<QByteArrayView, 4> starts{"LIST\t", "ROOM_INFO\t", "REG_REQUEST", "!BYE"};
    return std::ranges::any_of(starts, [&](QByteArrayView start) { return line.startsWith(start); });
}

} // namespace hexlens::live
