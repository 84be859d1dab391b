#include "core/operations/edit/agent_rules.h"

#include "core/base/typed_text.h"
#include "core/queries/chat.h"
#include "core/queries/rolls.h"
#include "core/session/safe_writer.h"

#include <QFileInfo>

namespace hexlens::operations {
namespace {

/// As far as moves, talk and rolls name their players.
bool isPlayedOnlyBy(const Viewpoint& agent, const Game& game)
{
    const qsizetype last = game.timeline.stepCount();
    const RollReader dice(game.module);
    QSet<QString> names;
    for (qsizetype step = std::max<qsizetype>(game.sourceAt(last).offset, 0) + 1; step <= last; ++step) {
        const StepOutcome& outcome = game.timeline[step].outcome;
        names.insert(outcome.mover);
        for (const QString& line : outcome.chat)
            names.insert(ChatLine::parse(line, *game.module).speaker);
        for (const Roll& roll : dice.rollsIn(outcome))
            names.insert(roll.player);
    }
    names.remove(QString());
    return names == QSet{game.timeline[last].state.viewerFor(agent.password).name};
}

} // namespace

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

Result<void> checkMayWrite(const QString& path, const OpenedGame& opened, const Viewpoint& agent,
                           bool isOwnLog)
{
    if (!QFileInfo::exists(path))
        return {};
    const Game& game = opened.game;
    TRY(SafeWriter(game).checkNotDamaged(path));
    if (game.kind != Game::Kind::Log
        || QFileInfo(game.sourceAt(opened.step).save->path).canonicalFilePath() != path)
        return fail(
            u"%1 exists, and is never overwritten. To add to it, give it as \"file\" too; or choose a new name."_s
                .arg(path));
    if (!isOwnLog && !isPlayedOnlyBy(agent, game))
        return fail(
            u"%1 is another player's log, and is never changed. Give a new name for your reply."_s.arg(path));
    return {};
}

} // namespace hexlens::operations
