#include "core/archive/zip_rewriter.h"

#include <QBuffer>
#include <QDateTime>

#include <quazip/quazip.h>
#include <quazip/zip.h>

namespace hexlens {
namespace {

/// An entry as its archive stores it.
struct PackedEntry {
    QByteArray name;
    unz_file_info64 facts{};
    QByteArrayView bytes{}; ///< within the archive
};

constexpr int isRaw = 1;

Result<PackedEntry> presentEntry(unzFile zip, QByteArrayView archive)
{
    PackedEntry entry{QByteArray(std::numeric_limits<quint16>::max() / 64, '\0')};
    unzGetCurrentFileInfo64(zip, &entry.facts, entry.name.data(), entry.name.size(), nullptr, 0, nullptr, 0);
    const bool isLonger = std::cmp_greater(entry.facts.size_filename, entry.name.size());
    entry.name.resize(static_cast<qsizetype>(entry.facts.size_filename));
    if (isLonger)
        unzGetCurrentFileInfo64(zip, nullptr, entry.name.data(), entry.name.size(), nullptr, 0, nullptr, 0);

    const bool isEncrypted = (entry.facts.flag & 1U) != 0;
    const bool isOpen = !isEncrypted && unzOpenCurrentFile2(zip, nullptr, nullptr, isRaw) == UNZ_OK;
    const auto start = static_cast<qsizetype>(unzGetCurrentFileZStreamPos64(zip));
    unzCloseCurrentFile(zip);
    if (!isOpen || start < 0 || std::cmp_greater(entry.facts.compressed_size, archive.size() - start))
        return fail(Error{Tr::tr("the entry is damaged or cut short.")}.in(QString::fromUtf8(entry.name)));
    entry.bytes = archive.sliced(start, static_cast<qsizetype>(entry.facts.compressed_size));
    return entry;
}

Error notPutTogether()
{
    return {Tr::tr("the ZIP archive could not be put together.")};
}

Result<void> forEachPacked(const QByteArray& archive, const std::function<Result<void>(PackedEntry)>& take)
{
    QBuffer buffer;
    buffer.setData(archive);
    QuaZip zip(&buffer);
    int state = zip.open(QuaZip::mdUnzip) ? unzGoToFirstFile(zip.getUnzFile()) : UNZ_BADZIPFILE;
    for (; state == UNZ_OK; state = unzGoToNextFile(zip.getUnzFile())) {
        Result<PackedEntry> entry = presentEntry(zip.getUnzFile(), archive);
        TRY(entry);
        TRY(take(std::move(*entry)));
    }
    return state == UNZ_END_OF_LIST_OF_FILE ? Result<void>() : fail(notPutTogether());
}

/// With `isNew` it gets the present time, by which VASSAL knows that its tiles of a board are out of date.
Result<void> addPacked(QuaZip& target, const PackedEntry& entry, bool isNew = false)
{
    zip_fileinfo facts{{}, entry.facts.dosDate, entry.facts.internal_fa, entry.facts.external_fa};
    if (isNew) {
        const QDateTime now = QDateTime::currentDateTime();
        const auto plain = [](int number) { return static_cast<uInt>(number); };
        facts.dosDate = 0;
        facts.tmz_date = {plain(now.time().second()),    plain(now.time().minute()),
                          plain(now.time().hour()),      plain(now.date().day()),
                          plain(now.date().month() - 1), plain(now.date().year())};
    }
    zipFile to = target.getZipFile();
    const bool isAdded =
        zipOpenNewFileInZip2(to, entry.name.constData(), &facts, nullptr, 0, nullptr, 0, nullptr,
                             static_cast<int>(entry.facts.compression_method), Z_DEFAULT_COMPRESSION, isRaw)
            == ZIP_OK
        && zipWriteInFileInZip(to, entry.bytes.constData(), static_cast<unsigned>(entry.bytes.size()))
               == ZIP_OK
        && zipCloseFileInZipRaw64(to, entry.facts.uncompressed_size, entry.facts.crc) == ZIP_OK;
    return isAdded ? Result<void>() : fail(notPutTogether());
}

/// `archive` gets the bytes that the entries lie in.
Result<QMap<QString, PackedEntry>> freshlyPacked(const QMap<QString, EntryChange>& changes,
                                                 QByteArray& archive)
{
    QList<ZipEntry> entries;
    for (const auto& [name, change] : changes.asKeyValueRange()) {
        if (change.content && change.storedAs.isEmpty())
            entries.append({name, change.content.value_or(QByteArray())});
    }
    QMap<QString, PackedEntry> packed;
    if (entries.isEmpty())
        return packed;
    const Result<QByteArray> zip = packZip(entries);
    TRY(zip);
    archive = *zip;
    TRY(forEachPacked(archive, [&](const PackedEntry& entry) {
        packed.insert(QString::fromUtf8(entry.name), entry);
        return Result<void>();
    }));
    return packed;
}

} // namespace

Result<QByteArray> withEntriesChanged(const QByteArray& archive, const QMap<QString, EntryChange>& changes)
{
    if (changes.isEmpty())
        return archive;
    QByteArray freshBytes;
    Result<QMap<QString, PackedEntry>> fresh = freshlyPacked(changes, freshBytes);
    TRY(fresh);
    QMultiHash<QString, QString> newNames;
    for (const auto& [name, change] : changes.asKeyValueRange()) {
        if (!change.storedAs.isEmpty())
            newNames.insert(change.storedAs, name);
    }

    QByteArray bytes;
    bytes.reserve(archive.size() + archive.size() / 8);
    QBuffer buffer(&bytes);
    QuaZip target(&buffer);
    target.setUtf8Enabled(true);
    target.setDataDescriptorWritingEnabled(false);
    if (!target.open(QuaZip::mdCreate))
        return fail(notPutTogether());
    QMap<QString, PackedEntry> renamed; // of a name that is stored twice, the last one counts
    TRY(forEachPacked(archive, [&](const PackedEntry& entry) {
        const QString name = QString::fromUtf8(entry.name);
        for (const QString& newName : newNames.values(name))
            renamed.insert(newName, {newName.toUtf8(), entry.facts, entry.bytes});
        if (!changes.contains(name))
            return addPacked(target, entry);
        return fresh->contains(name) ? addPacked(target, fresh->take(name)) : Result<void>();
    }));
    for (const PackedEntry& entry : *fresh)
        TRY(addPacked(target, entry));
    for (const PackedEntry& entry : std::as_const(renamed))
        TRY(addPacked(target, entry, true));
    target.close();
    if (target.getZipError() != ZIP_OK || renamed.size() != newNames.size())
        return fail(notPutTogether());
    return bytes;
}

} // namespace hexlens
