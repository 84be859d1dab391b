#include "core/codec/mending.h"

#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"

#include <algorithm>

namespace hexlens {
namespace {

/// Bytes that are not UTF-8 are the first sure sign that unpacking went astray.
qsizetype lengthBeforeNoise(QByteArrayView text)
{
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype separator = text.indexOf(commandSeparator, start);
        const qsizetype next = separator < 0 ? text.size() : separator + 1;
        if (!text.sliced(start, next - start).isValidUtf8())
            return start;
        start = next;
    }
    return text.size();
}

/// Up to the last separator that is inside no group.
qsizetype lengthOfWholeItems(QByteArrayView text)
{
    qsizetype at = text.lastIndexOf(commandSeparator);
    while (at > 0 && text[at - 1] == '\\')
        at = text.first(at).lastIndexOf(commandSeparator);
    return std::max<qsizetype>(at, 0);
}

/// What is left of the quote and the escapes with which a group began that was never closed.
bool isLooseMark(const Slice& leaf)
{
    return std::ranges::all_of(leaf.view(), [](char byte) { return byte == '\'' || byte == '\\'; });
}

bool isEndOfSave(const Slice& leaf)
{
    return leaf.view().startsWith(endOfSave);
}

Result<QList<Slice>> leavesOf(const Slice& text)
{
    const Result<CommandNode> root = CommandNode::parse(text);
    TRY(root);
    return root->leaves();
}

} // namespace

Result<MendedText> mendText(Remains broken)
{
    if (broken.soundness == Soundness::Garbled)
        broken.bytes.truncate(lengthBeforeNoise(broken.bytes));
    const Slice text(std::move(broken.bytes));
    const QByteArrayView wholeItems = text.view().first(lengthOfWholeItems(text.view()));
    if (const Result<QList<Slice>> leaves = leavesOf(text.part(wholeItems));
        leaves && std::ranges::any_of(*leaves, isEndOfSave))
        return MendedText{wholeItems.toByteArray(), true};

    const Result<QList<Slice>> leaves = leavesOf(text);
    TRY(leaves);
    const auto end = std::ranges::find_if(*leaves, isEndOfSave);
    const bool hasWholeStart = end != leaves->end();
    const bool isLastWhole = hasWholeStart || leaves->isEmpty() || text.view().endsWith(commandSeparator);
    QList<QByteArray> commands;
    for (const Slice& leaf : std::ranges::subrange(leaves->begin(), isLastWhole ? end : end - 1)) {
        if (!isLooseMark(leaf))
            commands.append(leaf.view().toByteArray());
    }
    commands.append(endOfSave.toByteArray());
    return MendedText{joinSequence(commands, commandSeparator), hasWholeStart};
}

} // namespace hexlens
