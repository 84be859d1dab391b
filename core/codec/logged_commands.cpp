#include "core/codec/logged_commands.h"

#include "core/codec/sequence.h"

#include <optional>

namespace hexlens {
namespace {

constexpr QByteArrayView changePrefix = "D/";

/// None unless both change one piece, and something is missing between them.
std::optional<Slice> changeAcrossGap(const Slice& first, const Slice& second)
{
    const qsizetype idEnd = first.view().indexOf('/', changePrefix.size());
    if (!first.view().startsWith(changePrefix) || idEnd < 0
        || !second.view().startsWith(first.view().first(idEnd + 1)))
        return std::nullopt;
    // The fields are the id, the new state and the old state.
    const QList<Slice> earlier = splitSequence(first.after(changePrefix.size()), '/');
    const QList<Slice> later = splitSequence(second.after(changePrefix.size()), '/');
    if (earlier.size() != 3 || later.size() != 3 || earlier[1].view() == later[2].view())
        return std::nullopt;
    const QList<QByteArray> fields{earlier[0].view().toByteArray(), later[1].view().toByteArray(),
                                   earlier[2].view().toByteArray()};
    return Slice(changePrefix.toByteArray() + joinSequence(fields, '/'));
}

struct LoggedGroup {
    QList<Slice> commands;
    bool endsInOwnMember = true; ///< and not in a member of a group inside it

    void append(const LoggedGroup& next)
    {
        const std::optional<Slice> joined =
            endsInOwnMember && commands.first().view().startsWith(changePrefix)
                ? changeAcrossGap(commands.last(), next.commands.first())
                : std::nullopt;
        if (joined)
            commands.last() = *joined;
        commands += next.commands.mid(joined ? 1 : 0);
        endsInOwnMember = joined ? next.endsInOwnMember : next.commands.size() == 1;
    }
};

LoggedGroup loggedGroupOf(const CommandNode& node)
{
    LoggedGroup group;
    if (node.children.empty() && isLogged(node.text))
        group.commands.append(node.text.after(logPrefix.size()));
    for (const CommandNode& child : node.children) {
        LoggedGroup next = loggedGroupOf(child);
        if (group.commands.isEmpty())
            group = std::move(next);
        else if (!next.commands.isEmpty())
            group.append(next);
    }
    return group;
}

} // namespace

bool isLogged(const Slice& leaf)
{
    return leaf.view().startsWith(logPrefix)
           && leaf.view().sliced(logPrefix.size()) != QByteArrayView("null");
}

QList<Slice> loggedCommandsOf(const CommandNode& item)
{
    return loggedGroupOf(item).commands;
}

} // namespace hexlens
