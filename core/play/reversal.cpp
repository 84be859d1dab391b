#include "core/play/reversal.h"

#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/play/draft.h"

namespace hexlens {
namespace {

/// A piece's place and company, by ids, since handles differ between courses of a game.
QStringList whereabouts(const Entities& entities, const Entity& piece)
{
    const Place place = entities.placeOf(piece);
    QStringList fields{QString::number(qToUnderlying(place.map.value_or(MapIndex{-1}))),
                       QString::number(place.position.x()), QString::number(place.position.y())};
    const Entity* container = entities.containerOf(piece);
    for (const Handle member : container ? container->members : QList<Handle>())
        fields.append(entities[member].id.text());
    return fields;
}

void restoreStates(Draft& draft, const GameState& to, const Entity& wanted)
{
    const Entity* present = draft.state().entities.find(wanted.id);
    if (present != nullptr && present->piece.hasSameTraits(wanted.piece)) {
        QMap<qsizetype, QByteArray> states;
        Entity unmoved = *present;
        unmoved.piece = wanted.piece;
        for (const QByteArray& state : presentStates(draft.state(), unmoved))
            states.insert(states.size(), state);
        draft.change(present->handle, states);
        return;
    }
    if (present)
        draft.remove(present->handle);
    draft.run(addCommand(to, wanted, draft.style().form));
}

void restorePlace(Draft& draft, const GameState& to, const Entity& wanted)
{
    const Entities& entities = draft.state().entities;
    const Entity* container = to.entities.containerOf(wanted);
    const Entity& present = *entities.find(wanted.id);
    if ((container != nullptr && container->isDeck())
        || whereabouts(entities, present) == whereabouts(to.entities, wanted))
        return;
    if (!container) {
        draft.move(present.handle, wanted.place, std::nullopt);
        return;
    }
    Entity stack{.kind = Entity::Kind::Stack, .place = container->place};
    for (const Handle member : container->members)
        stack.members.append(entities.find(to.entities[member].id)->handle);
    draft.add(stack);
}

void restorePieces(Draft& draft, const GameState& to)
{
    std::vector<const Entity*> wanted;
    for (const PieceId& id : to.entities.idsThatMayDiffer(draft.before().entities)) {
        if (const Entity* entity = to.entities.find(id))
            wanted.push_back(entity);
        else if (const Entity* gone = draft.state().entities.find(id); gone != nullptr && gone->isPiece())
            draft.remove(gone->handle);
    }
    const auto pieces = std::views::filter(&Entity::isPiece);
    for (const Entity* piece : wanted | pieces)
        restoreStates(draft, to, *piece);
    for (const Entity* piece : wanted | pieces)
        restorePlace(draft, to, *piece);
    for (const Entity* deck : wanted | std::views::filter(&Entity::isDeck))
        draft.run("D/"
                  + joinSequence(QList{deck->id.text().toUtf8(), presentStates(to, *deck).first()}, '/'));
}

} // namespace

Step stepBetween(const GameState& from, const GameState& to, ChainForm form)
{
    Draft draft(from, {}, {.form = form});
    restorePieces(draft, to);
    for (const Player& player : from.players) {
        if (std::ranges::count(to.players, player.id, &Player::id) == 0)
            draft.run(tabCommand({u"PYREMOVE"_s, player.id.text()}));
    }
    const QList<QByteArray> present = componentCommands(from);
    for (const QByteArray& command : componentCommands(to)) {
        if (!command.startsWith("GlobalProperty") && !present.contains(command))
            draft.run(command);
    }
    for (const PropertyIndex index : to.propertiesChangedSince(draft.state()))
        draft.setGlobal(index, to.property(index));
    return draft.step();
}

} // namespace hexlens
