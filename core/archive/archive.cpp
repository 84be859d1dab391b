#include "core/archive/archive.h"

#include "core/archive/block_file.h"
#include "core/archive/gzip.h"
#include "core/archive/zip_directory.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QFile>
#include <QHash>
#include <QMutex>

#include <libdeflate.h>

namespace hexlens {
namespace {

/// The most that the entry's packed bytes can stand for.
quint64 capacityOf(const ZipRecord& info)
{
    const quint64 packedSize = std::min<quint64>(info.packedSize, limits::entryBytes + 1);
    return packedSize * (info.method == 0 ? 1 : bestDeflateRatio);
}

Result<QByteArray> inflateEntry(const QByteArray& packed, const ZipRecord& info)
{
    if (info.method == 0)
        return packed;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Q_CHECK_PTR(inflater);
    QByteArray bytes(static_cast<qsizetype>(info.size), Qt::Uninitialized);
    if (libdeflate_deflate_decompress(inflater.get(), packed.constData(), packed.size(), bytes.data(),
                                      bytes.size(), nullptr)
        != LIBDEFLATE_SUCCESS)
        return fail(Tr::tr("the entry is damaged: it cannot be unpacked."));
    return bytes;
}

Result<void> checkReadable(const ZipRecord& info)
{
    constexpr quint16 deflated = 8;
    if (info.isEncrypted())
        return fail(Tr::tr("the entry is encrypted."));
    if (info.method != 0 && info.method != deflated)
        return fail(
            Tr::tr("the entry is packed by method %1, which VASSAL does not read either.").arg(info.method));
    if (std::cmp_greater(std::max(info.size, info.packedSize), limits::entryBytes))
        return fail(Tr::tr("the entry is larger than %1 MiB.").arg(limits::entryMebibytes));
    if (info.size > capacityOf(info))
        return fail(Tr::tr("the entry is damaged: it cannot be unpacked."));
    return {};
}

} // namespace

struct Archive::Zip {
    explicit Zip(std::unique_ptr<QIODevice> source) : device(std::move(source)) {}

    // The device has one cursor, so only fetching is locked; unpacking runs in parallel.
    Result<QByteArray> fetchPacked(const ZipRecord& entry)
    {
        const QMutexLocker lock(&cursor);
        return readPacked(*device, entry);
    }

    std::unique_ptr<QIODevice> device;
    QHash<QString, ZipRecord> entries;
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
    auto buffer = std::make_unique<QBuffer>();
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
    const Result<QList<ZipRecord>> records = readZipDirectory(*m_zip->device);
    TRY(records);
    for (const ZipRecord& entry : *records) {
        const QString name = QString::fromUtf8(entry.name);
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
    const ZipRecord info = m_zip->entries.value(name);
    return static_cast<qint64>(std::min<quint64>(info.size, capacityOf(info)));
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

    if (const Result<void> readable = checkReadable(*entry); !readable)
        return failed(readable.error());
    const Result<QByteArray> packed = m_zip->fetchPacked(*entry);
    if (!packed)
        return failed(packed.error());
    Result<QByteArray> bytes = inflateEntry(*packed, *entry);
    if (!bytes)
        return failed(bytes.error());
    if (checksum == Checksum::Checked && crc32Of(*bytes) != entry->crc)
        return failed({Tr::tr("the entry is damaged: its checksum is wrong.")});
    return bytes;
}

} // namespace hexlens
