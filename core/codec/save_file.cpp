#include "core/codec/save_file.h"

#include "core/base/limits.h"
#include "core/codec/logged_commands.h"
#include "core/codec/mending.h"
#include "core/codec/save_entries.h"
#include "core/codec/sequence.h"

#include <algorithm>
#include <span>

namespace hexlens {
namespace {

void sortIntoSteps(SaveFile& save)
{
    const std::span<const CommandNode> items = save.commands.children.empty()
                                                   ? std::span(&std::as_const(save).commands, 1)
                                                   : std::as_const(save).commands.children;
    for (const CommandNode& item : items) {
        for (const Slice& leaf : item.leaves()) {
            if (!leaf.view().startsWith(logPrefix))
                save.start.commands.append(leaf);
        }
        if (const Step step{loggedCommandsOf(item)}; !step.commands.isEmpty())
            save.steps.append(step);
    }
}

bool hasMarker(const SaveFile& save, QByteArrayView marker)
{
    return std::ranges::any_of(save.start.commands,
                               [&](const Slice& leaf) { return leaf.view().startsWith(marker); });
}

Error noBeginning()
{
    return {Tr::tr("the text does not begin a saved game. The file is damaged.")};
}

Error noEnd()
{
    return {Tr::tr("the saved game has no end. The file is cut short.")};
}

Result<SaveFile> sortedSave(const QByteArray& text, const QString& path)
{
    Result<CommandNode> commands = CommandNode::parse(Slice(text));
    if (!commands)
        return fail(commands.error().in(path));
    SaveFile save{.path = path, .commands = std::move(*commands)};
    sortIntoSteps(save);
    if (save.steps.size() > limits::steps)
        return fail(Error{Tr::tr("the log has more than %1 steps.").arg(limits::steps)}.in(path));
    return save;
}

/// A save of what is left of the text. Its `damage` says how much that is.
Result<SaveFile> mendedSave(Remains text, const Error& fault, const QString& path)
{
    const bool mayBeWrong = text.soundness == Soundness::Garbled;
    const Result<MendedText> mended = mendText(std::move(text));
    if (!mended)
        return fail(mended.error().in(path));
    Result<SaveFile> save = sortedSave(mended->text, path);
    TRY(save);
    const int commandCount = toInt(save->start.commands.size()) - 2; // less the two markers
    if (!hasMarker(*save, startOfSave) || (!mended->hasWholeStart && commandCount == 0))
        return fail(fault.in(path));
    if (!mended->hasWholeStart)
        save->damage =
            Tr::tr("Only %n command(s) of the position could be read. The rest of it, and any steps "
                   "of a log, are missing.",
                   nullptr, commandCount);
    else if (save->steps.isEmpty())
        save->damage = Tr::tr("The position could be read, but any steps of a log are missing.");
    else
        save->damage = Tr::tr("The position and %n step(s) could be read. Any later steps are missing.",
                              nullptr, toInt(save->steps.size()));
    if (mayBeWrong)
        save->damage += u' ' + Tr::tr("What was read may have wrong values in it.");
    return save;
}

/// Sets `fault` if only the text shows that something is wrong.
Result<SaveFile> saveOfRemains(Remains text, std::optional<Error>& fault, const QString& path)
{
    if (text.soundness == Soundness::Whole) {
        Result<SaveFile> save = sortedSave(text.bytes, path);
        if (save && !hasMarker(*save, startOfSave))
            return fail(fault.value_or(noBeginning()).in(path));
        if (!save || hasMarker(*save, endOfSave))
            return save;
    }
    fault = fault.value_or(noEnd());
    return mendedSave(std::move(text), *fault, path);
}

void readMetadata(SaveFile& save, Diagnostics& diagnostics)
{
    for (const auto& [name, content] : std::as_const(save.otherEntries)) {
        if (name != "savedata"_L1 && name != "moduledata"_L1)
            continue;
        if (const Result<Metadata> data = Metadata::parse(content))
            (name == "savedata"_L1 ? save.saveData : save.moduleData) = *data;
        else
            diagnostics.warn(Problem::BadData, data.error().in(name).in(save.path).message);
    }
}

QString damageReport(const SaveFile& save, const Error& fault, const QStringList& lostEntries)
{
    QStringList sentences{fault.in(save.path).message,
                          save.damage.isEmpty() ? Tr::tr("The game itself is whole.") : save.damage};
    if (!lostEntries.isEmpty())
        sentences.append(Tr::tr("These entries are lost: %1.").arg(lostEntries.join(", "_L1)));
    if (!save.isBare && !save.moduleData)
        sentences.append(Tr::tr("What is left does not name its module."));
    return sentences.join(u' ');
}

} // namespace

Result<SaveFile> SaveFile::fromText(const QByteArray& text, const QString& path)
{
    Result<SaveFile> save = sortedSave(text, path);
    if (save && !hasMarker(*save, startOfSave))
        return fail(noBeginning().in(path));
    if (save && !hasMarker(*save, endOfSave))
        return fail(noEnd().in(path));
    return save;
}

Result<SaveFile> SaveFile::read(const VassalFile& file, Diagnostics& diagnostics)
{
    if (file.kind != VassalFile::Kind::Game)
        return fail(Error{Tr::tr("this is a module or an extension, not a save or a log.")}.in(file.path));
    Result<SaveEntries> entries = SaveEntries::read(file);
    TRY(entries);
    Result<Unwrapped> unwrapped = unwrap(std::move(entries->game.bytes));
    if (!unwrapped)
        return fail(unwrapped.error().in(file.path));
    // The outermost fault explains those within it.
    const bool isEntryToBlame = entries->game.soundness != Soundness::Whole || !unwrapped->fault;
    std::optional<Error> fault = isEntryToBlame ? entries->fault : unwrapped->fault;
    unwrapped->text.soundness = std::max(unwrapped->text.soundness, entries->game.soundness);

    Result<SaveFile> save = saveOfRemains(std::move(unwrapped->text), fault, file.path);
    TRY(save);
    save->envelope = unwrapped->envelope;
    save->isBare = file.isBare();
    save->otherEntries = entries->others;
    for (const QString& name : file.archive ? file.archive->duplicates() : QStringList())
        diagnostics.warn(Problem::BadData,
                         Tr::tr("%1 holds \"%2\" twice; the last one is used.").arg(file.path, name));
    readMetadata(*save, diagnostics);
    if (fault) {
        save->damage = damageReport(*save, *fault, entries->lost);
        diagnostics.warn(Problem::DamagedFile, save->damage);
    }
    return save;
}

QByteArray logText(const QList<Step>& steps)
{
    QList<QByteArray> items{QByteArray()};
    for (const Step& step : steps) {
        QList<QByteArray> leaves;
        for (const Slice& command : step.commands)
            leaves.append(logPrefix.toByteArray().append(command.view()));
        items.append(leaves.size() == 1 ? leaves.first() : joinSequence(leaves, commandSeparator));
    }
    return joinSequence(items, commandSeparator);
}

QByteArray SaveFile::textWithSteps(qsizetype count, const QList<Step>& added) const
{
    // A backslash at the very end would escape the next separator, unless its item is quoted.
    if (count == steps.size() && (added.isEmpty() || !commands.text.view().endsWith('\\')))
        return commands.text.view().toByteArray() + logText(added);
    QList<QByteArray> items;
    qsizetype stepsSeen = 0;
    for (const CommandNode& item : commands.children) {
        const QList<Slice> leaves = item.leaves();
        if (std::ranges::none_of(leaves, isLogged) || ++stepsSeen <= count) {
            items.append(item.text.view().toByteArray());
            continue;
        }
        for (const Slice& leaf : leaves) {
            if (!leaf.view().startsWith(logPrefix))
                items.append(leaf.view().toByteArray());
        }
    }
    return joinSequence(items, commandSeparator) + logText(added);
}

Result<QByteArray> SaveFile::toBytes() const
{
    return toBytes(commands.text.view().toByteArray());
}

Result<QByteArray> SaveFile::toBytes(const QByteArray& text) const
{
    Result<QByteArray> stored = wrap(text, envelope);
    if (!stored || isBare)
        return stored;
    return packZip(QList<ZipEntry>{{gameEntry, *stored}} + otherEntries);
}

} // namespace hexlens
