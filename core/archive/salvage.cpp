#include "core/archive/salvage.h"

#include "core/archive/archive.h"
#include "core/base/limits.h"

#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <optional>

namespace hexlens {
namespace {

constexpr QByteArrayView entrySignature = "PK\x03\x04";
constexpr QByteArrayView descriptorSignature = "PK\x07\x08";

/// What stands before each entry's data.
struct LocalHeader {
    QString name;
    bool isEncrypted;
    quint16 method;
    quint32 checksum;
    quint32 packedSize;
    qsizetype size;

    static std::optional<LocalHeader> read(QByteArrayView bytes)
    {
        constexpr qsizetype fixedSize = 30;
        if (bytes.size() < fixedSize)
            return std::nullopt;
        const auto shortAt = [&](qsizetype at) { return qFromLittleEndian<quint16>(bytes.data() + at); };
        const auto longAt = [&](qsizetype at) { return qFromLittleEndian<quint32>(bytes.data() + at); };
        const qsizetype size = fixedSize + shortAt(26) + shortAt(28);
        if (size > bytes.size())
            return std::nullopt;
        return LocalHeader{.name = QString::fromUtf8(bytes.sliced(fixedSize, shortAt(26))),
                           .isEncrypted = (shortAt(6) & 1U) != 0,
                           .method = shortAt(8),
                           .checksum = longAt(14),
                           .packedSize = longAt(18),
                           .size = size};
    }
};

struct EntryData {
    Remains content;
    qsizetype packedSize;
};

EntryData storedData(QByteArrayView data, qsizetype size)
{
    const qsizetype present = std::min(size, data.size());
    return {{data.first(present).toByteArray(), present == size ? Soundness::Whole : Soundness::CutShort},
            present};
}

/// By zlib, since libdeflate gives nothing of a stream that breaks off. Stops soon after `mostBytes`.
EntryData inflatedData(QByteArrayView data, qint64 mostBytes)
{
    z_stream stream{};
    int status = inflateInit2(&stream, -MAX_WBITS);
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(data.data())); // NOLINT(*-const-cast)
    stream.avail_in = static_cast<uInt>(std::min<qint64>(data.size(), limits::entryBytes));

    QByteArray bytes;
    const auto done = [&] { return static_cast<qsizetype>(stream.total_out); };
    while (status == Z_OK && done() <= mostBytes) {
        bytes.resize(std::min<qint64>(2 * done() + 0x1000, mostBytes + 1));
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data()) + done();
        stream.avail_out = static_cast<uInt>(bytes.size() - done());
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (status == Z_MEM_ERROR)
        qBadAlloc(); // or a sound entry would pass for a damaged one
    bytes.truncate(done());
    bytes.squeeze();
    const Soundness broken = status == Z_BUF_ERROR ? Soundness::CutShort : Soundness::Garbled;
    return {{std::move(bytes), status == Z_STREAM_END ? Soundness::Whole : broken},
            static_cast<qsizetype>(stream.total_in)};
}

/// Java writes the checksum after the data, and other programs before it.
bool contradictsChecksum(const QByteArray& content, const LocalHeader& header, QByteArrayView after)
{
    const quint32 actual = crc32Of(content);
    if (after.startsWith(descriptorSignature))
        after = after.sliced(descriptorSignature.size());
    if (header.checksum != 0 || after.size() < 4)
        return header.checksum != 0 && header.checksum != actual;
    return !content.isEmpty() && qFromLittleEndian<quint32>(after.data()) != actual;
}

} // namespace

Result<QList<SalvagedEntry>> salvageZip(QByteArrayView zip)
{
    QList<SalvagedEntry> entries;
    // Broken entries overlap the ones after them, so what is read counts as well as what comes out.
    qint64 bytesLeft = limits::entryBytes;
    for (qsizetype at = zip.indexOf(entrySignature); at >= 0; at = zip.indexOf(entrySignature, at)) {
        const std::optional<LocalHeader> header = LocalHeader::read(zip.sliced(at));
        if (!header || header->isEncrypted || (header->method != 0 && header->method != Z_DEFLATED)) {
            ++at;
            continue;
        }
        at += header->size;
        EntryData data = header->method == 0 ? storedData(zip.sliced(at), header->packedSize)
                                             : inflatedData(zip.sliced(at), bytesLeft);
        Remains& content = data.content;
        bytesLeft -= header->size + std::max(content.bytes.size(), data.packedSize);
        if (bytesLeft < 0)
            return fail(Tr::tr("the ZIP archive unpacks to more than %1 MiB.").arg(limits::entryMebibytes));
        if (content.soundness == Soundness::Whole
            && contradictsChecksum(content.bytes, *header, zip.sliced(at + data.packedSize)))
            content.soundness = Soundness::Garbled;
        if (content.soundness == Soundness::Whole)
            at += data.packedSize;
        if (!header->name.endsWith(u'/'))
            entries.append({header->name, std::move(content)});
    }
    return entries;
}

} // namespace hexlens
