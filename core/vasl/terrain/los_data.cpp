#include "core/vasl/terrain/los_data.h"

#include "core/archive/gzip.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <cstring>

namespace hexlens::los {
namespace {

// The payload lies in the data blocks of a Java object stream.
constexpr QByteArrayView streamStart("\xAC\xED\x00\x05", 4);
constexpr char shortBlock = 0x77;
constexpr char longBlock = 0x7A;
constexpr qsizetype blockBytes = 1024;
constexpr qsizetype headerBytes = 16;

/// Joins the blocks in place.
Result<QByteArray> payloadOf(QByteArray stream)
{
    if (!stream.startsWith(streamStart))
        return fail(Tr::tr("the data is no Java object stream."));
    char* bytes = stream.data();
    qsizetype joined = 0;
    for (qsizetype at = streamStart.size(); at < stream.size();) {
        if (bytes[at] != shortBlock && bytes[at] != longBlock)
            return fail(Tr::tr("the data has no data block at byte %1.").arg(at));
        const qsizetype start = at + (bytes[at] == longBlock ? 5 : 2);
        if (start > stream.size())
            return fail(Tr::tr("the data is cut short."));
        const qsizetype length = bytes[at] == longBlock ? qFromBigEndian<quint32>(bytes + at + 1)
                                                        : static_cast<quint8>(bytes[at + 1]);
        if (length > stream.size() - start)
            return fail(Tr::tr("the data is cut short."));
        std::memmove(bytes + joined, bytes + start, length);
        joined += length;
        at = start + length;
    }
    stream.truncate(joined);
    return stream;
}

qint64 hexCountOf(int columns, int rows)
{
    return qint64{columns} * rows + columns / 2;
}

} // namespace

Result<LosData> LosData::read(const QByteArray& bytes)
{
    Result<QByteArray> stream = gunzip(bytes, 3 * mostPixels);
    TRY(stream);
    const Result<QByteArray> payload = payloadOf(std::move(*stream));
    TRY(payload);
    if (payload->size() < headerBytes)
        return fail(Tr::tr("the data is cut short."));
    const auto number = [&](qsizetype index) {
        return qFromBigEndian<qint32>(payload->constData() + 4 * index);
    };
    LosData data{number(0), number(1)};
    const QSize size(number(2), number(3));
    const qint64 pixelCount = qint64{size.width()} * size.height();
    if (size.isEmpty() || pixelCount > mostPixels || data.columns < 1 || data.rows < 1
        || data.columns > size.width() || data.rows > size.height())
        return fail(Tr::tr("the data claims %1 × %2 hexes in %3 × %4 pixels, which cannot be.")
                        .arg(data.columns)
                        .arg(data.rows)
                        .arg(size.width())
                        .arg(size.height()));

    const qint64 flagsStart = headerBytes + 2 * pixelCount;
    const qint64 expected = flagsStart + hexCountOf(data.columns, data.rows);
    if (payload->size() != expected && payload->size() != flagsStart + qint64{data.columns} * data.rows) {
        const QString fault = payload->size() < expected
                                  ? Tr::tr("the data is too short: %1 bytes, where its header calls for %2.")
                                  : Tr::tr("the data is too long: %1 bytes, where its header calls for %2.");
        return fail(fault.arg(payload->size()).arg(expected));
    }
    data.pixels = PixelGrid(size, {});
    const QByteArrayView stored = QByteArrayView(*payload).sliced(headerBytes);
    std::memcpy(data.pixels.all().data(), stored.data(), data.pixels.all().size_bytes());
    for (const char flag : QByteArrayView(*payload).sliced(flagsStart))
        data.stairways.push_back(flag != 0);
    return data;
}

QByteArray LosData::toBytes() const
{
    QByteArray payload;
    QDataStream(&payload, QIODevice::WriteOnly)
        << columns << rows << pixels.size().width() << pixels.size().height();
    payload.append(reinterpret_cast<const char*>(pixels.all().data()),
                   static_cast<qsizetype>(pixels.all().size_bytes()));
    for (const bool hasStairway : stairways)
        payload.append(static_cast<char>(hasStairway));
    if (!hasEqualColumns())
        payload.append(hexCountOf(columns, rows) - std::ssize(stairways), '\0');

    QByteArray stream = streamStart.toByteArray();
    QDataStream blocks(&stream, QIODevice::Append);
    for (qsizetype at = 0; at < payload.size(); at += blockBytes) {
        blocks << qint8{longBlock};
        blocks.writeBytes(payload.constData() + at,
                          static_cast<uint>(std::min(blockBytes, payload.size() - at)));
    }
    return gzip(stream);
}

} // namespace hexlens::los
