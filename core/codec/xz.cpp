#include "core/codec/xz.h"

#include "core/base/limits.h"
#include "core/base/memory.h"

#include <QScopeGuard>

#include <lzma.h>

namespace hexlens {

bool isXz(QByteArrayView bytes)
{
    return bytes.startsWith(QByteArrayView("\xFD\x37zXZ\0", 6));
}

Result<Remains> unpackXz(QByteArrayView packed)
{
    lzma_stream stream{};
    const auto cleanUp = qScopeGuard([&] { lzma_end(&stream); });
    lzma_ret status = lzma_stream_decoder(&stream, limits::xzMemoryMebibytes * limits::mebibyte, 0);
    stream.next_in = reinterpret_cast<const std::uint8_t*>(packed.data());
    stream.avail_in = packed.size();

    QByteArray bytes;
    while (status == LZMA_OK) {
        const auto done = static_cast<qsizetype>(stream.total_out);
        if (done >= limits::entryBytes)
            return fail(Tr::tr("the XZ stream unpacks to more than %1 MiB.").arg(limits::entryMebibytes));
        bytes.resize(std::min<qsizetype>(2 * done + 0x10000, limits::entryBytes));
        stream.next_out = reinterpret_cast<std::uint8_t*>(bytes.data()) + done;
        stream.avail_out = bytes.size() - done;
        status = lzma_code(&stream, LZMA_FINISH);
    }
    if (status == LZMA_MEMLIMIT_ERROR)
        return fail(
            Tr::tr("the XZ stream needs more than %1 MiB to be unpacked.").arg(limits::xzMemoryMebibytes));
    if (status == LZMA_MEM_ERROR)
        return fail(outOfMemory());
    bytes.resize(static_cast<qsizetype>(stream.total_out));
    bytes.squeeze();
    const Soundness broken = status == LZMA_BUF_ERROR ? Soundness::CutShort : Soundness::Garbled;
    return Remains{std::move(bytes), status == LZMA_STREAM_END ? Soundness::Whole : broken};
}

Result<QByteArray> packXz(QByteArrayView bytes)
{
    constexpr std::uint32_t quickPreset = 1;
    QByteArray packed(static_cast<qsizetype>(lzma_stream_buffer_bound(bytes.size())), Qt::Uninitialized);
    std::size_t size = 0;
    if (lzma_easy_buffer_encode(quickPreset, LZMA_CHECK_CRC64, nullptr,
                                reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                                reinterpret_cast<std::uint8_t*>(packed.data()), &size, packed.size())
        != LZMA_OK)
        return fail(Tr::tr("the text could not be packed as XZ."));
    packed.resize(static_cast<qsizetype>(size));
    return packed;
}

} // namespace hexlens
