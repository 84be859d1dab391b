#include "core/archive/zip_writer.h"

#include "core/archive/archive.h"

#include <QBuffer>

#include <libdeflate.h>
#include <quazip/quazipfile.h>

namespace hexlens {
namespace {

/// Level 6 would take 60% longer over a save, for a file 5% smaller.
constexpr int packingLevel = 4;

/// Several times quicker than the zlib that QuaZip would use. Empty if it fails.
QByteArray deflated(const QByteArray& content)
{
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(packingLevel), libdeflate_free_compressor);
    if (!packer)
        return {};
    QByteArray packed(static_cast<qsizetype>(libdeflate_deflate_compress_bound(packer.get(), content.size())),
                      Qt::Uninitialized);
    packed.truncate(static_cast<qsizetype>(libdeflate_deflate_compress(
        packer.get(), content.constData(), content.size(), packed.data(), packed.size())));
    return packed;
}

bool addEntry(QuaZip& zip, const ZipEntry& entry)
{
    const QByteArray packed = deflated(entry.content);
    QuaZipNewInfo info(entry.name);
    info.uncompressedSize = static_cast<ulong>(entry.content.size());
    const quint32 checksum = crc32Of(entry.content);
    constexpr bool isPackedAlready = true;
    QuaZipFile file(&zip);
    if (packed.isEmpty()
        || !file.open(QIODevice::WriteOnly, info, nullptr, checksum, Z_DEFLATED, packingLevel,
                      isPackedAlready))
        return false;
    const bool isWritten = file.write(packed) == packed.size();
    file.close();
    return isWritten && file.getZipError() == ZIP_OK;
}

} // namespace

Result<QByteArray> packZip(const QList<ZipEntry>& entries)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    const bool isWritten =
        zip.open(QuaZip::mdCreate)
        && std::ranges::all_of(entries, [&zip](const ZipEntry& entry) { return addEntry(zip, entry); });
    zip.close();
    if (!isWritten || zip.getZipError() != ZIP_OK)
        return fail(Tr::tr("the ZIP archive could not be put together."));
    return buffer.data();
}

} // namespace hexlens
