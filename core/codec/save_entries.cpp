#include "core/codec/save_entries.h"

#include "core/base/limits.h"

#include <algorithm>

namespace hexlens {
namespace {

Error damagedEntry(const QString& name)
{
    return {Tr::tr("the entry \"%1\" is damaged.").arg(name)};
}

Result<void> checkSizes(const Archive& archive)
{
    qint64 others = 0;
    for (const QString& name : archive.names())
        others += name == gameEntry ? 0 : archive.sizeOf(name);
    if (archive.sizeOf(gameEntry) > limits::entryBytes)
        return fail(
            Tr::tr("the entry \"%1\" is larger than %2 MiB.").arg(gameEntry).arg(limits::entryMebibytes));
    if (others > limits::otherEntriesMebibytes * limits::mebibyte)
        return fail(Tr::tr("the entries beside the game unpack to more than %1 MiB.")
                        .arg(limits::otherEntriesMebibytes));
    return {};
}

void take(SaveEntries& entries, const QString& name, Remains content)
{
    if (name == gameEntry)
        entries.game = std::move(content);
    else if (content.soundness == Soundness::Whole)
        entries.others.append({name, std::move(content.bytes)});
    else
        entries.lost.append(name);
}

Result<SaveEntries> readWithoutList(const VassalFile& file)
{
    Result<QList<SalvagedEntry>> salvaged = salvageZip(file.content);
    if (!salvaged)
        return fail(salvaged.error().in(file.path));
    SaveEntries entries;
    for (SalvagedEntry& entry : *salvaged)
        take(entries, entry.name, std::move(entry.content));
    switch (entries.game.soundness) {
    case Soundness::Whole:
        entries.fault = {Tr::tr("the ZIP archive's list of entries is cut off or damaged.")};
        break;
    case Soundness::CutShort: entries.fault = {Tr::tr("the file is cut short.")}; break;
    case Soundness::Garbled: entries.fault = damagedEntry(gameEntry); break;
    }
    return entries;
}

Result<SaveEntries> readByList(const VassalFile& file)
{
    if (const Result<void> fits = checkSizes(*file.archive); !fits)
        return fail(fits.error().in(file.path));
    SaveEntries entries;
    QHash<QString, Remains> salvaged;
    for (const QString& name : file.archive->names()) {
        Result<QByteArray> content = file.archive->read(name);
        if (content) {
            take(entries, name, {std::move(*content)});
            continue;
        }
        if (!entries.fault) {
            const Result<QList<SalvagedEntry>> all = salvageZip(file.content);
            if (!all)
                return fail(all.error().in(file.path));
            for (const SalvagedEntry& entry : *all)
                salvaged.insert(entry.name, entry.content);
        }
        if (!entries.fault || name == gameEntry)
            entries.fault = damagedEntry(name);
        Remains remains = salvaged.take(name);
        if (name == gameEntry && remains.bytes.isEmpty())
            return fail(content.error());
        // The file has its end, so an entry that seems to break off has lost its way.
        if (remains.bytes.isEmpty() || remains.soundness == Soundness::CutShort)
            remains.soundness = Soundness::Garbled;
        take(entries, name, std::move(remains));
    }
    return entries;
}

} // namespace

Result<SaveEntries> SaveEntries::read(const VassalFile& file)
{
    if (file.isBare())
        return SaveEntries{{file.content}};
    return file.archive ? readByList(file) : readWithoutList(file);
}

} // namespace hexlens
