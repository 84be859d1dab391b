#include "core/render/raster_bytes.h"

#include "core/archive/archive.h"

#include <QtEndian>

namespace hexlens {
namespace {

QByteArray withSoundChunks(QByteArray png)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype frame = 12; // a chunk's length, name and checksum
    qsizetype at = signature;
    while (at + frame <= png.size()) {
        const qsizetype length = qFromBigEndian<quint32>(png.constData() + at);
        if (at + frame + length > png.size())
            break;
        const QByteArrayView named = QByteArrayView(png).sliced(at + 4, 4 + length);
        if (named.startsWith("IEND"))
            break;
        const quint32 checksum = crc32Of(named);
        qToBigEndian(checksum, png.data() + at + 8 + length);
        at += frame + length;
    }
    png.truncate(at);
    return png.append(QByteArray::fromHex("0000000049454e44ae426082"));
}

QByteArray withFirstFrameAsScreen(QByteArray gif)
{
    constexpr qsizetype screenSize = 6;
    constexpr qsizetype header = 13;
    constexpr qsizetype descriptor = 10;
    const auto byte = [&](qsizetype index) {
        return index < gif.size() ? static_cast<quint8>(gif.at(index)) : 0;
    };
    const int flags = byte(10);
    qsizetype at = header + ((flags & 0x80) != 0 ? 3 << ((flags & 7) + 1) : 0);
    while (byte(at) == '!') {
        for (at += 2; byte(at) != 0;)
            at += byte(at) + 1;
        ++at;
    }
    if (byte(at) != ',' || at + descriptor > gif.size())
        return gif;
    return gif.replace(screenSize, 4, gif.sliced(at + 5, 4)).replace(at + 1, 4, QByteArray(4, '\0'));
}

} // namespace

QByteArray asJavaReadsIt(QByteArray image)
{
    if (image.startsWith("\x89PNG"))
        return withSoundChunks(std::move(image));
    return image.startsWith("GIF8") ? withFirstFrameAsScreen(std::move(image)) : image;
}

} // namespace hexlens
