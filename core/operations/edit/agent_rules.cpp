#include "core/operations/edit/agent_rules.h"

#include "core/base/typed_text.h"
#include "core/session/safe_writer.h"

#include <QFileInfo>

namespace hexlens::operations {

Result<void> refuseOtherSeats(const QJsonArray& orders, const AgentLimits& agent)
{
    for (const QJsonValue order : orders) {
        const QString side = order["side"_L1].toVariant().toString();
        if (side.isEmpty() || folded(order["do"_L1].toString()) != "join"_L1)
            continue;
        if (agent.side.isEmpty())
            return fail(
                u"You may join only the side that the server was started with. Ask the user to give it --side."_s);
        if (folded(side) != folded(agent.side))
            return fail(u"You may join only as %1."_s.arg(agent.side));
    }
    return {};
}

Result<QString> logToWrite(const QString& name, const OpenedGame& opened, const AgentLimits& agent)
{
    Result<QString> path = agent.folder.resolve(name);
    TRY(path);
    if (!path->endsWith(".vlog"_L1, Qt::CaseInsensitive))
        return fail(u"Give \"output\", with a name that ends in .vlog, or \"dry_run\"."_s);
    if (!QFileInfo::exists(*path))
        return path;
    const Game& game = opened.game;
    TRY(SafeWriter(game).checkNotDamaged(*path));
    if (game.kind != Game::Kind::Log
        || QFileInfo(game.sourceAt(opened.step).save->path).canonicalFilePath() != *path)
        return fail(
            u"%1 exists, and is never overwritten. To add to it, give it as \"file\" too; or choose a new name."_s
                .arg(name));
    return path;
}

} // namespace hexlens::operations
