#include "core/codec/command_tree.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

bool hasTooManyCommands(QByteArrayView text)
{
    int count = 0;
    for (qsizetype at = 0; at >= 0 && count <= limits::commands; at = text.indexOf(commandSeparator, at + 1))
        ++count;
    return count > limits::commands;
}

Result<void> growChildren(CommandNode& node, int depth, qint64& groupBytes)
{
    const QByteArrayView text = node.text.view();
    if (!text.contains(commandSeparator) && unquoted(text).size() == text.size()) {
        if (text.size() > limits::commandMebibytes * limits::mebibyte)
            return fail(Tr::tr("a command is longer than %1 MiB.").arg(limits::commandMebibytes));
        return {};
    }
    if (depth == limits::commandDepth)
        return fail(Tr::tr("commands are nested more than %1 deep.").arg(limits::commandDepth));
    groupBytes += depth > 0 ? text.size() : 0;
    if (groupBytes > limits::commandGroupsMebibytes * limits::mebibyte)
        return fail(Tr::tr("the nested groups of commands come to more than %1 MiB.")
                        .arg(limits::commandGroupsMebibytes));
    const QList<Slice> fields = splitSequence(node.text, commandSeparator);
    node.children.reserve(fields.size());
    for (const Slice& field : fields) {
        node.children.push_back({field});
        TRY(growChildren(node.children.back(), depth + 1, groupBytes));
    }
    return {};
}

void collectLeaves(const CommandNode& node, QList<Slice>& leaves)
{
    if (node.children.empty() && !node.text.isEmpty())
        leaves.append(node.text);
    for (const CommandNode& child : node.children)
        collectLeaves(child, leaves);
}

} // namespace

Result<CommandNode> CommandNode::parse(const Slice& text)
{
    if (hasTooManyCommands(text.view()))
        return fail(Tr::tr("there are more than %1 commands.").arg(limits::commands));
    CommandNode root{text};
    qint64 groupBytes = 0;
    TRY(growChildren(root, 0, groupBytes));
    return root;
}

QList<Slice> CommandNode::leaves() const
{
    QList<Slice> result;
    collectLeaves(*this, result);
    return result;
}

QByteArray CommandNode::withLeaves(const std::function<std::optional<QByteArray>(const Slice&)>& change) const
{
    if (children.empty())
        return change(text).value_or(text.view().toByteArray());
    QList<QByteArray> items;
    bool differs = false;
    for (const CommandNode& child : children)
        differs = QByteArrayView(items.emplaceBack(child.withLeaves(change))) != child.text.view() || differs;
    return differs ? joinSequence(items, commandSeparator) : text.view().toByteArray();
}

} // namespace hexlens
