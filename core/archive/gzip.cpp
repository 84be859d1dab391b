#include "core/archive/gzip.h"

#include <QtEndian>

#include <libdeflate.h>

#include <memory>

namespace hexlens {

Result<QByteArray> gunzip(const QByteArray& packed, qint64 mostBytes)
{
    constexpr qsizetype shortest = 18;
    if (packed.size() < shortest || !packed.startsWith("\x1f\x8b"))
        return fail(Tr::tr("it is not in the gzip format."));
    const qint64 size = qFromLittleEndian<quint32>(packed.constData() + packed.size() - 4);
    const Error damaged{Tr::tr("it is cut short or damaged, and cannot be unpacked.")};
    if (size > packed.size() * bestDeflateRatio)
        return fail(damaged);
    if (size > mostBytes)
        return fail(Tr::tr("it would unpack to more than %1 bytes.").arg(mostBytes));
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Q_CHECK_PTR(inflater);
    QByteArray plain(size, Qt::Uninitialized);
    if (libdeflate_gzip_decompress(inflater.get(), packed.constData(), packed.size(), plain.data(),
                                   plain.size(), nullptr)
        != LIBDEFLATE_SUCCESS)
        return fail(damaged);
    return plain;
}

QByteArray gzip(const QByteArray& plain)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    Q_CHECK_PTR(deflater);
    QByteArray packed(static_cast<qsizetype>(libdeflate_gzip_compress_bound(deflater.get(), plain.size())),
                      Qt::Uninitialized);
    packed.truncate(static_cast<qsizetype>(libdeflate_gzip_compress(
        deflater.get(), plain.constData(), plain.size(), packed.data(), packed.size())));
    return packed;
}

} // namespace hexlens
