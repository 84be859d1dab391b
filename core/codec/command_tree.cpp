#include "core/codec/command_tree.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

bool growChildren(CommandNode& node, int depthLeft)
{
    const QList<Slice> fields = splitSequence(node.text, commandSeparator);
    if (fields.first().view().size() == node.text.view().size())
        return true;
    if (depthLeft == 0)
        return false;
    node.children.reserve(fields.size());
    for (const Slice& field : fields) {
        node.children.push_back({field});
        if (!growChildren(node.children.back(), depthLeft - 1))
            return false;
    }
    return true;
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
    CommandNode root{text};
    if (!growChildren(root, limits::commandDepth))
        return fail(Tr::tr("commands are nested more than %1 deep.").arg(limits::commandDepth));
    return root;
}

QList<Slice> CommandNode::leaves() const
{
    QList<Slice> result;
    collectLeaves(*this, result);
    return result;
}

} // namespace hexlens
