#include "core/session/log_bridge.h"

#include "core/game/state_writer.h"
#include "core/play/draft.h"
#include "core/play/piece_states.h"
#include "core/session/reversal.h"

#include <QFileInfo>

namespace hexlens {
namespace {

/// Pieces on a map that the module lacks are left to their own commands, which alone know that map.
void leaveOutUnplaced(GameState& from, GameState& to)
{
    const auto isUnplaced = [](const Entities& entities, const PieceId& id) {
        const Entity* entity = entities.find(id);
        return entity != nullptr && !entities.placeOf(*entity).map;
    };
    QList<PieceId> unplaced = to.entities.idsThatMayDiffer(from.entities);
    unplaced.removeIf([&](const PieceId& id) {
        return !isUnplaced(to.entities.find(id) ? to.entities : from.entities, id);
    });
    for (const PieceId& id : std::as_const(unplaced)) {
        from.entities.takeOut(id);
        to.entities.takeOut(id);
    }
}

/// `stepBetween` has set these. A pile that was added once more would be there twice.
bool isRestoredByBridge(const Slice& kept)
{
    const VaslNews news = VaslNews::parse(kept.toString()).value_or(VaslNews{});
    return std::holds_alternative<VaslNews::Artillery>(news.content)
           || std::holds_alternative<ScenarioInfo>(news.content)
           || std::holds_alternative<VaslNews::Link>(news.content);
}

/// A save names the stacks that moves have made, and the log's steps go by those names.
void nameStacks(Draft& draft, const GameState& to)
{
    for (const Entity* stack : inSavingOrder(to.entities)) {
        if (stack->kind != Entity::Kind::Stack || stack->id.isEmpty() || !stack->isRegistered)
            continue;
        const Entities& present = draft.state().entities;
        const Entity* known = present.find(stack->id);
        if (known == nullptr || known->place != stack->place
            || memberIds(present, *known) != memberIds(to.entities, *stack))
            draft.run(addOf(to, *stack, draft.style().form));
    }
}

} // namespace

Step bridgeBetween(GameState from, GameState to, ChainForm form, const QString& remark)
{
    leaveOutUnplaced(from, to);
    Step bridge = stepBetween(from, to, form);
    for (const Slice& kept : std::as_const(to.keptCommands)) {
        if (!from.keptCommands.contains(kept) && !isRestoredByBridge(kept))
            bridge.commands.append(kept);
    }
    Interpreter(from.module).apply(from, bridge);
    Draft draft(from, {}, {.form = form});
    nameStacks(draft, to);
    if (!remark.isEmpty())
        draft.report(remark);
    return {bridge.commands + draft.step().commands};
}

Step bridgeTo(const Chapter& chapter, const Timeline& timeline, ChainForm form)
{
    const QString remark = u"%1 begins here, and does not follow on from the log before"_s.arg(
        QFileInfo(chapter.path).fileName());
    return bridgeBetween(timeline[chapter.firstStep - 1].state, timeline[chapter.firstStep].state, form,
                         chapter.isBreak ? remark : QString());
}

} // namespace hexlens
