#include "core/codec/save_file.h"

#include "core/codec/sequence.h"

#include <algorithm>
#include <span>

namespace hexlens {
namespace {

constexpr auto gameEntry = "savedGame"_L1;

/// "null" is what VASSAL logs for a command that has no encoding.
bool isLogged(const Slice& leaf)
{
    return leaf.view().startsWith(logPrefix)
           && leaf.view().sliced(logPrefix.size()) != QByteArrayView("null");
}

void sortIntoSteps(SaveFile& save)
{
    const std::span<const CommandNode> items = save.commands.children.empty()
                                                   ? std::span(&std::as_const(save).commands, 1)
                                                   : std::as_const(save).commands.children;
    for (const CommandNode& item : items) {
        Step step;
        for (const Slice& leaf : item.leaves()) {
            if (!leaf.view().startsWith(logPrefix))
                save.start.commands.append(leaf);
            else if (isLogged(leaf))
                step.commands.append(leaf.after(logPrefix.size()));
        }
        if (!step.commands.isEmpty())
            save.steps.append(step);
    }
}

void readOtherEntries(const Archive& archive, SaveFile& save, Diagnostics& diagnostics)
{
    for (const QString& name : archive.duplicates())
        diagnostics.warn(Problem::BadData,
                         Tr::tr("%1 holds \"%2\" twice; the last one is used.").arg(save.path, name));
    for (const QString& name : archive.names()) {
        if (name == gameEntry)
            continue;
        const Result<QByteArray> content = archive.read(name);
        if (!content) {
            diagnostics.warn(Problem::BadData, content.error().message);
            continue;
        }
        save.otherEntries.append({name, *content});
        if (name != "savedata"_L1 && name != "moduledata"_L1)
            continue;
        if (const Result<Metadata> data = Metadata::parse(*content))
            (name == "savedata"_L1 ? save.saveData : save.moduleData) = *data;
        else
            diagnostics.warn(Problem::BadData, data.error().in(name).in(save.path).message);
    }
}

} // namespace

Result<SaveFile> SaveFile::fromText(const QByteArray& text, const QString& path)
{
    Result<CommandNode> commands = CommandNode::parse(Slice(text));
    if (!commands)
        return fail(commands.error().in(path));
    SaveFile save{.path = path, .commands = std::move(*commands)};
    sortIntoSteps(save);
    const auto has = [&](QByteArrayView marker) {
        return std::ranges::any_of(save.start.commands,
                                   [&](const Slice& leaf) { return leaf.view().startsWith(marker); });
    };
    if (!has("begin_save"))
        return fail(Error{Tr::tr("the text does not begin a saved game. The file is damaged.")}.in(path));
    if (!has("end_save"))
        return fail(Error{Tr::tr("the saved game has no end. The file is cut short.")}.in(path));
    return save;
}

Result<SaveFile> SaveFile::read(const VassalFile& file, Diagnostics& diagnostics)
{
    if (file.kind != VassalFile::Kind::Game)
        return fail(Error{Tr::tr("this is a module or an extension, not a save or a log.")}.in(file.path));
    Result<QByteArray> stored = file.archive ? file.archive->read(gameEntry) : file.bareContent;
    if (!stored)
        return fail(stored.error());
    const Result<Unwrapped> unwrapped = unwrap(std::move(*stored));
    if (!unwrapped)
        return fail((file.archive ? unwrapped.error().in(gameEntry) : unwrapped.error()).in(file.path));

    Result<SaveFile> save = fromText(unwrapped->text, file.path);
    if (!save)
        return save;
    save->envelope = unwrapped->envelope;
    save->isBare = !file.archive;
    if (file.archive)
        readOtherEntries(*file.archive, *save, diagnostics);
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
