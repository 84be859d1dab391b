#include "core/archive/zip_directory.h"

#include "core/archive/archive.h"

#include <QtEndian>

namespace hexlens {
namespace {

constexpr QByteArrayView localMark = "PK\3\4";
constexpr QByteArrayView recordMark = "PK\1\2";
constexpr QByteArrayView endMark = "PK\5\6";
constexpr QByteArrayView wideEndMark = "PK\6\6";
constexpr QByteArrayView wideLocatorMark = "PK\6\7";
constexpr qsizetype localLength = 30;
constexpr qsizetype recordLength = 46;
constexpr qsizetype endLength = 22;
constexpr qsizetype wideEndLength = 56;
constexpr qsizetype wideLocatorLength = 20;
constexpr quint32 seeWideField = 0xffff'ffff;
constexpr quint16 mostNarrowRecords = 0xffff;

/// 0 past the end.
template <typename Number>
Number numberAt(QByteArrayView bytes, qsizetype at)
{
    return at + qsizetype{sizeof(Number)} <= bytes.size() ? qFromLittleEndian<Number>(bytes.data() + at) : 0;
}

template <typename... Numbers>
QByteArray bytesOfNumbers(Numbers... numbers)
{
    QByteArray bytes;
    const auto append = [&](auto number) {
        bytes.resize(bytes.size() + qsizetype{sizeof(number)});
        qToLittleEndian(number, bytes.end() - sizeof(number));
    };
    (append(numbers), ...);
    return bytes;
}

/// Empty unless all of them are there.
QByteArray bytesAt(QIODevice& device, quint64 at, quint64 length)
{
    const auto size = static_cast<quint64>(device.size());
    if (at > size || length > size - at || !device.seek(static_cast<qint64>(at)))
        return {};
    QByteArray bytes(static_cast<qsizetype>(length), Qt::Uninitialized);
    return device.read(bytes.data(), bytes.size()) == bytes.size() ? bytes : QByteArray();
}

struct DirectoryPlace {
    quint64 count;
    quint64 length;
    quint64 statedStart;
    quint64 end;
};

std::optional<DirectoryPlace> findDirectory(QIODevice& archive)
{
    constexpr qint64 longestComment = 0xffff;
    const qint64 tailLength =
        std::min(archive.size(), wideEndLength + wideLocatorLength + endLength + longestComment);
    const qint64 tailAt = archive.size() - tailLength;
    const QByteArray tail = bytesAt(archive, tailAt, tailLength);
    const qsizetype end = tail.size() < endLength ? -1 : tail.lastIndexOf(endMark, tail.size() - endLength);
    if (end < 0)
        return std::nullopt;
    const qsizetype wide = end - wideLocatorLength - wideEndLength;
    if (wide >= 0 && QByteArrayView(tail).sliced(wide).startsWith(wideEndMark)
        && QByteArrayView(tail).sliced(wide + wideEndLength).startsWith(wideLocatorMark))
        return DirectoryPlace{numberAt<quint64>(tail, wide + 32), numberAt<quint64>(tail, wide + 40),
                              numberAt<quint64>(tail, wide + 48), static_cast<quint64>(tailAt + wide)};
    return DirectoryPlace{numberAt<quint16>(tail, end + 10), numberAt<quint32>(tail, end + 12),
                          numberAt<quint32>(tail, end + 16), static_cast<quint64>(tailAt + end)};
}

/// A number that is too large for its own field stands among the extra ones.
void takeWideFields(ZipRecord& record, QByteArrayView extra)
{
    constexpr quint16 wideFields = 1;
    qsizetype at = 0;
    while (at < extra.size() && numberAt<quint16>(extra, at) != wideFields)
        at += 4 + numberAt<quint16>(extra, at + 2);
    at += 4;
    for (quint64* field : {&record.size, &record.packedSize, &record.headerAt}) {
        if (*field == seeWideField && at < extra.size())
            *field = numberAt<quint64>(extra, std::exchange(at, at + 8));
    }
}

} // namespace

Result<QList<ZipRecord>> readZipDirectory(QIODevice& archive)
{
    const std::optional<DirectoryPlace> place = findDirectory(archive);
    if (!place || place->length > place->end || place->statedStart > place->end - place->length)
        return fail(Archive::hasSignature(bytesAt(archive, 0, 4))
                        ? Tr::tr("the ZIP archive is cut short or damaged. Get a fresh copy of the file.")
                        : Tr::tr("this is not a ZIP archive, as VASSAL's files are."));
    const quint64 start = place->end - place->length;
    const QByteArray directory = bytesAt(archive, start, place->length);
    QList<ZipRecord> records;
    // An old writer's count runs over at 65,536, so the list goes on for as long as it has records.
    for (QByteArrayView rest = directory;
         std::cmp_less(records.size(), place->count) || rest.startsWith(recordMark);) {
        const qsizetype nameLength = numberAt<quint16>(rest, 28);
        const qsizetype extraLength = numberAt<quint16>(rest, 30);
        const qsizetype length = recordLength + nameLength + extraLength + numberAt<quint16>(rest, 32);
        if (!rest.startsWith(recordMark) || length > rest.size())
            return fail(
                Tr::tr("the ZIP archive's list of entries is damaged. Get a fresh copy of the file."));
        ZipRecord& record = records.emplaceBack(
            ZipRecord{rest.sliced(recordLength, nameLength).toByteArray(), numberAt<quint16>(rest, 4),
                      numberAt<quint16>(rest, 8), numberAt<quint16>(rest, 10), numberAt<quint32>(rest, 12),
                      numberAt<quint32>(rest, 16), numberAt<quint32>(rest, 20), numberAt<quint32>(rest, 24),
                      numberAt<quint16>(rest, 36), numberAt<quint32>(rest, 38), numberAt<quint32>(rest, 42)});
        takeWideFields(record, rest.sliced(recordLength + nameLength, extraLength));
        record.headerAt += start - place->statedStart; // something may have been put before the archive
        rest = rest.sliced(length);
    }
    return records;
}

Result<QByteArray> readPacked(QIODevice& archive, const ZipRecord& record)
{
    const QByteArray header = bytesAt(archive, record.headerAt, localLength);
    const quint64 start =
        record.headerAt + localLength + numberAt<quint16>(header, 26) + numberAt<quint16>(header, 28);
    QByteArray packed =
        header.startsWith(localMark) ? bytesAt(archive, start, record.packedSize) : QByteArray();
    if (!header.startsWith(localMark) || std::cmp_not_equal(packed.size(), record.packedSize))
        return fail(Tr::tr("the entry is damaged or cut short."));
    return packed;
}

void ZipAssembler::add(const ZipRecord& record, const QByteArray& packed)
{
    constexpr quint16 versionNeeded = 20;
    constexpr quint16 hasUtf8Name = 0x800;
    constexpr quint16 none = 0;
    m_fits =
        m_fits && record.size < seeWideField && record.name.size() <= std::numeric_limits<quint16>::max();
    const QByteArray facts =
        bytesOfNumbers(versionNeeded, hasUtf8Name, record.method, record.dosTime, record.crc,
                       static_cast<quint32>(packed.size()), static_cast<quint32>(record.size),
                       static_cast<quint16>(record.name.size()), none);
    m_directory.append(recordMark)
        .append(bytesOfNumbers(record.madeBy))
        .append(facts)
        .append(bytesOfNumbers(none, none, record.internalAttributes, record.externalAttributes,
                               static_cast<quint32>(m_entries.size())))
        .append(record.name);
    m_entries.append(localMark).append(facts).append(record.name).append(packed);
    ++m_count;
}

std::optional<QByteArray> ZipAssembler::finish()
{
    const auto start = static_cast<quint64>(m_entries.size());
    const auto length = static_cast<quint64>(m_directory.size());
    if (!m_fits || start + length >= seeWideField)
        return std::nullopt;
    m_entries.append(m_directory);
    if (m_count >= mostNarrowRecords) {
        constexpr quint16 version = 45;
        m_entries.append(wideEndMark)
            .append(bytesOfNumbers(quint64{wideEndLength - 12}, version, version, quint64{0}, m_count,
                                   m_count, length, start))
            .append(wideLocatorMark)
            .append(bytesOfNumbers(quint32{0}, start + length, quint32{1}));
    }
    const auto count = static_cast<quint16>(std::min<quint64>(m_count, mostNarrowRecords));
    m_entries.append(endMark).append(bytesOfNumbers(quint32{0}, count, count, static_cast<quint32>(length),
                                                    static_cast<quint32>(start), quint16{0}));
    return std::exchange(m_entries, {});
}

} // namespace hexlens
