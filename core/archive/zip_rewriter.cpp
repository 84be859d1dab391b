#include "core/archive/zip_rewriter.h"

#include "core/archive/zip_directory.h"

#include <QBuffer>
#include <QDateTime>

namespace hexlens {
namespace {

/// An entry as its archive stores it.
struct PackedEntry {
    ZipRecord record;
    QByteArray bytes;
};

Error notPutTogether()
{
    return {Tr::tr("the ZIP archive could not be put together.")};
}

Result<void> forEachPacked(const QByteArray& archive,
                           const std::function<void(const QString& name, const PackedEntry&)>& take)
{
    QBuffer buffer;
    buffer.setData(archive);
    buffer.open(QIODevice::ReadOnly);
    const Result<QList<ZipRecord>> records = readZipDirectory(buffer);
    TRY(records);
    for (const ZipRecord& record : *records) {
        const QString name = QString::fromUtf8(record.name);
        const Result<QByteArray> bytes = readPacked(buffer, record);
        if (!bytes || record.isEncrypted())
            return fail(Error{Tr::tr("the entry is damaged or cut short.")}.in(name));
        take(name, {record, *bytes});
    }
    return {};
}

quint32 dosTimeOf(const QDateTime& moment)
{
    const QDate date = moment.date();
    const QTime time = moment.time();
    const int day = ((date.year() - 1980) * 16 + date.month()) * 32 + date.day();
    const int second = (time.hour() * 64 + time.minute()) * 32 + time.second() / 2;
    return static_cast<quint32>(day) << 16U | static_cast<quint32>(second);
}

Result<QMap<QString, PackedEntry>> freshlyPacked(const QMap<QString, EntryChange>& changes)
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
    TRY(forEachPacked(*zip,
                      [&](const QString& name, const PackedEntry& entry) { packed.insert(name, entry); }));
    return packed;
}

} // namespace

Result<QByteArray> withEntriesChanged(const QByteArray& archive, const QMap<QString, EntryChange>& changes)
{
    if (changes.isEmpty())
        return archive;
    Result<QMap<QString, PackedEntry>> fresh = freshlyPacked(changes);
    TRY(fresh);
    QMultiHash<QString, QString> newNames;
    for (const auto& [name, change] : changes.asKeyValueRange()) {
        if (!change.storedAs.isEmpty())
            newNames.insert(change.storedAs, name);
    }

    ZipAssembler target;
    const auto add = [&](const PackedEntry& entry) { target.add(entry.record, entry.bytes); };
    QMap<QString, PackedEntry> renamed; // of a name that is stored twice, the last one counts
    TRY(forEachPacked(archive, [&](const QString& name, const PackedEntry& entry) {
        for (const QString& newName : newNames.values(name))
            renamed.insert(newName, entry);
        if (!changes.contains(name))
            add(entry);
        else if (fresh->contains(name))
            add(fresh->take(name));
    }));
    std::ranges::for_each(*fresh, add);
    for (const auto& [name, entry] : renamed.asKeyValueRange()) {
        entry.record.name = name.toUtf8();
        // By its time VASSAL knows that its tiles of a board are out of date.
        entry.record.dosTime = dosTimeOf(QDateTime::currentDateTime());
        add(entry);
    }
    const std::optional<QByteArray> bytes = target.finish();
    if (!bytes || renamed.size() != newNames.size())
        return fail(notPutTogether());
    return *bytes;
}

} // namespace hexlens
