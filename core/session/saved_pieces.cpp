#include "core/session/saved_pieces.h"

#include "core/codec/sequence.h"
#include "core/game/game.h"
#include "core/game/state_writer.h"

#include <ranges>

namespace hexlens {
namespace {

class PieceWriter {
public:
    PieceWriter(const QList<Step>& steps, ChainForm form) : m_form(form)
    {
        for (const Step& step : steps) {
            for (const Slice& text : step.commands)
                read(text, &step == steps.constData());
        }
    }

    QByteArray addFor(const Entity& entity, const GameState& start, const GameState& wanted) const
    {
        if (isUntouched(entity, start, wanted))
            return m_startAdds.value(entity.id).view().toByteArray();
        command::Add add = addOf(wanted, entity, m_form);
        // The type as it was read, since ours has a blank in place of an unknown innermost trait.
        if (entity.isRegistered && entity.kind != Entity::Kind::Stack)
            add.type = m_types.value(entity.id, add.type);
        return command::write(add);
    }

private:
    void read(const Slice& text, bool isOfStart)
    {
        const command::Command parsed = command::parseOrPassOver(text);
        const auto* add = std::get_if<command::Add>(&parsed);
        if (add != nullptr)
            m_types.insert(add->id, add->type);
        if (!isOfStart)
            return;
        if (add ? m_startAdds.contains(add->id) : command::pieceNamedBy(parsed).has_value())
            m_addsTellAll = false;
        if (add != nullptr)
            m_startAdds.insert(add->id, text);
    }

    bool isUntouched(const Entity& entity, const GameState& start, const GameState& wanted) const
    {
        const Entity* old = start.entities.find(entity.id);
        if (!old || !m_addsTellAll || !m_startAdds.contains(entity.id) || !entity.isRegistered)
            return false;
        // An Add's own place is stale while its piece is in a stack, and must not come into force.
        return old->container.has_value() == entity.container.has_value()
               && m_types.value(entity.id).view()
                      == splitSequence(m_startAdds.value(entity.id), '/').at(2).view()
               && presentStates(start, *old) == presentStates(wanted, entity);
    }

    ChainForm m_form;
    QHash<PieceId, Slice> m_startAdds;
    QHash<PieceId, Slice> m_types;
    bool m_addsTellAll = true; ///< no later command of the save alters what an Add says
};

bool isWorthSaving(const Entity* entity)
{
    return entity->kind != Entity::Kind::Stack || !entity->members.isEmpty();
}

/// The game once more, on blank maps of all the names that its commands use.
struct Shadow {
    GameState start;
    GameState end;

    Shadow(const QList<Step>& steps, const QStringList& maps) : start(Module::standIn({}, maps)), end(start)
    {
        Interpreter interpreter(start.module);
        interpreter.apply(start, steps.first());
        end = start;
        for (const Step& step : steps | std::views::drop(1))
            interpreter.apply(end, step);
    }

    std::vector<const Entity*> lyingOnMapsMissingIn(const Module& module) const
    {
        std::vector<const Entity*> found = inSavingOrder(end.entities);
        std::erase_if(found, [&](const Entity* entity) {
            const std::optional<MapIndex> map = end.entities.placeOf(*entity).map;
            return !map || module.findMap(end.module->map(*map).name) != nullptr || !isWorthSaving(entity);
        });
        return found;
    }
};

} // namespace

QList<QByteArray> savedPieces(const GameState& start, const GameState& wanted, const QList<Step>& steps,
                              ChainForm form)
{
    const PieceWriter writer(steps, form);
    GameState placed = withNamedStacks(wanted);
    QList<QByteArray> unplaced;
    if (wanted.namesMissingMap) {
        Shadow shadow(steps, mapNamesIn(steps));
        shadow.end = withNamedStacks(shadow.end, placed.entities);
        for (const Entity* entity : shadow.lyingOnMapsMissingIn(*wanted.module)) {
            unplaced.append(writer.addFor(*entity, shadow.start, shadow.end));
            placed.entities.takeOut(entity->id);
        }
    }
    QList<QByteArray> adds;
    for (const Entity* entity : inSavingOrder(placed.entities)) {
        if (isWorthSaving(entity))
            adds.append(writer.addFor(*entity, start, placed));
    }
    return adds + unplaced;
}

} // namespace hexlens
