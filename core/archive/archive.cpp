#include "core/archive/archive.h"

#include "core/archive/block_file.h"
#include "core/archive/gzip.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QFile>
#include <QHash>
#include <QMutex>

#include <libdeflate.h>
#include <quazip/quazip.h>

namespace hexlens {
namespace {

/// A damaged archive points anywhere, and QBuffer would print a warning each time.
class QuietBuffer final : public QBuffer {
public:
    bool seek(qint64 position) override
    {
        return position >= 0 && position <= size() && QBuffer::seek(position);
    }
};

/// The most that the entry's packed bytes can stand for.
quint64 capacityOf(const unz_file_info64& info)
{
    const quint64 packedSize = std::min<quint64>(info.compressed_size, limits::entryBytes + 1);
    return packedSize * (info.compression_method == 0 ? 1 : bestDeflateRatio);
}

Result<QByteArray> inflateEntry(const QByteArray& packed, const unz_file_info64& info)
{
    if (info.compression_method == 0)
        return packed;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Q_CHECK_PTR(inflater);
    QByteArray bytes(static_cast<qsizetype>(info.uncompressed_size), Qt::Uninitialized);
    if (libdeflate_deflate_decompress(inflater.get(), packed.constData(), packed.size(), bytes.data(),
                                      bytes.size(), nullptr)
        != LIBDEFLATE_SUCCESS)
        return fail(Tr::tr("the entry is damaged: it cannot be unpacked."));
    return bytes;
}

Result<void> checkReadable(const unz_file_info64& info)
{
    constexpr uLong encryptedFlag = 1;
    if ((info.flag & encryptedFlag) != 0)
        return fail(Tr::tr("the entry is encrypted."));
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return fail(Tr::tr("the entry is packed by method %1, which VASSAL does not read either.")
                        .arg(info.compression_method));
    if (std::cmp_greater(std::max(info.uncompressed_size, info.compressed_size), limits::entryBytes))
        return fail(Tr::tr("the entry is larger than %1 MiB.").arg(limits::entryMebibytes));
    if (info.uncompressed_size > capacityOf(info))
        return fail(Tr::tr("the entry is damaged: it cannot be unpacked."));
    return {};
}

} // namespace

struct Archive::Zip {
    struct StoredEntry {
        unz64_file_pos position;
        unz_file_info64 info;
    };

    explicit Zip(std::unique_ptr<QIODevice> source)
        : device(std::move(source)), size(device->size()), zip(device.get())
    {
    }

    // The handle has one cursor, so only fetching is locked; unpacking runs in parallel.
    Result<QByteArray> fetchPacked(const StoredEntry& entry)
    {
        const QMutexLocker lock(&cursor);
        if (std::cmp_greater(entry.info.compressed_size, size))
            return fail(Tr::tr("the entry is damaged or cut short."));
        unzFile file = zip.getUnzFile();
        QByteArray packed(static_cast<qsizetype>(entry.info.compressed_size), Qt::Uninitialized);
        const bool isWhole =
            unzGoToFilePos64(file, &entry.position) == UNZ_OK
            && unzOpenCurrentFile2(file, nullptr, nullptr, 1) == UNZ_OK
            && unzReadCurrentFile(file, packed.data(), static_cast<unsigned>(packed.size())) == packed.size();
        unzCloseCurrentFile(file);
        if (!isWhole)
            return fail(Tr::tr("the entry is damaged or cut short."));
        return packed;
    }

    std::unique_ptr<QIODevice> device;
    qint64 size;
    QuaZip zip;
    QHash<QString, StoredEntry> entries;
    QMutex cursor;
};

Archive::Archive(std::unique_ptr<QIODevice> device, QString path)
    : m_path(std::move(path)), m_zip(std::make_unique<Zip>(std::move(device)))
{
}

Archive::~Archive() = default;

Result<Archive::Pointer> Archive::open(const QString& path)
{
    return load(std::make_unique<BlockFile>(path), path);
}

Result<Archive::Pointer> Archive::fromBytes(const QByteArray& bytes, const QString& name)
{
    auto buffer = std::make_unique<QuietBuffer>();
    buffer->setData(bytes);
    return load(std::move(buffer), name);
}

bool Archive::hasSignature(QByteArrayView firstBytes)
{
    // PK00 stands before the first entry of an archive that was meant for several disks and needed only one.
    return firstBytes.startsWith("PK\x03\x04") || firstBytes.startsWith("PK\x05\x06")
           || firstBytes.startsWith("PK00");
}

Result<Archive::Pointer> Archive::load(std::unique_ptr<QIODevice> device, const QString& path)
{
    if (!device->open(QIODevice::ReadOnly))
        return fail(Error{device->errorString()}.in(path));
    std::shared_ptr<Archive> archive(new Archive(std::move(device), path));
    if (const Result<void> indexed = archive->index(); !indexed)
        return fail(indexed.error().in(path));
    return archive;
}

Result<void> Archive::index()
{
    const bool looksLikeZip = hasSignature(m_zip->device->peek(4));
    if (!m_zip->zip.open(QuaZip::mdUnzip))
        return fail(looksLikeZip
                        ? Tr::tr("the ZIP archive is cut short or damaged. Get a fresh copy of the file.")
                        : Tr::tr("this is not a ZIP archive, as VASSAL's files are."));
    unzFile file = m_zip->zip.getUnzFile();
    QByteArray buffer(0xffff, Qt::Uninitialized); // the longest name that ZIP allows
    for (int left = m_zip->zip.getEntriesCount(); left > 0; --left) {
        Zip::StoredEntry entry{};
        if (unzGetCurrentFileInfo64(file, &entry.info, buffer.data(), buffer.size(), nullptr, 0, nullptr, 0)
                != UNZ_OK
            || unzGetFilePos64(file, &entry.position) != UNZ_OK
            || (left > 1 && unzGoToNextFile(file) != UNZ_OK))
            return fail(
                Tr::tr("the ZIP archive's list of entries is damaged. Get a fresh copy of the file."));
        const QString name =
            QString::fromUtf8(buffer.constData(), static_cast<qsizetype>(entry.info.size_filename));
        if (name.endsWith(u'/'))
            continue;
        (m_zip->entries.contains(name) ? m_duplicates : m_names).append(name);
        m_zip->entries.insert(name, entry);
    }
    return {};
}

bool Archive::contains(const QString& name) const
{
    return m_zip->entries.contains(name);
}

qint64 Archive::sizeOf(const QString& name) const
{
    const unz_file_info64 info = m_zip->entries.value(name).info;
    return static_cast<qint64>(std::min<quint64>(info.uncompressed_size, capacityOf(info)));
}

quint32 crc32Of(QByteArrayView bytes)
{
    return libdeflate_crc32(0, bytes.constData(), bytes.size());
}

Result<QByteArray> Archive::read(const QString& name, Checksum checksum) const
{
    const auto entry = m_zip->entries.constFind(name);
    if (entry == m_zip->entries.cend())
        return fail(Tr::tr("%1: there is no entry \"%2\".").arg(m_path, name));
    const auto failed = [&](const Error& error) { return fail(error.in(name).in(m_path)); };

    if (const Result<void> readable = checkReadable(entry->info); !readable)
        return failed(readable.error());
    const Result<QByteArray> packed = m_zip->fetchPacked(*entry);
    if (!packed)
        return failed(packed.error());
    Result<QByteArray> bytes = inflateEntry(*packed, entry->info);
    if (!bytes)
        return failed(bytes.error());
    if (checksum == Checksum::Checked && crc32Of(*bytes) != entry->info.crc)
        return failed({Tr::tr("the entry is damaged: its checksum is wrong.")});
    return bytes;
}

} // namespace hexlens
