#include "core/session/reversal.h"

#include "core/game/state_writer.h"
#include "core/play/draft.h"
#include "core/play/hand/vasl_edits.h"
#include "core/play/piece_states.h"
#include "core/session/subject.h"

#include <ranges>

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

/// The ids in a piece's stack or deck, from the bottom. A piece that lies by itself is its own pile.
QList<PieceId> pileAround(const Entities& entities, const Entity& piece)
{
    const Entity* container = entities.containerOf(piece);
    return container ? memberIds(entities, *container) : QList{piece.id};
}

/// Whether a piece or deck has the same traits, states and place in both games, or is in neither.
bool isAlike(const PieceId& id, const GameState& one, const GameState& other)
{
    const Entity* a = one.entities.find(id);
    const Entity* b = other.entities.find(id);
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->piece.hasSameTraits(b->piece)
           && presentStates(one, *a) == presentStates(other, *b);
}

/// Whether a piece has the same place and company in both games, or is in neither.
bool liesAlike(const PieceId& id, const Entities& one, const Entities& other)
{
    const Entity* a = one.find(id);
    const Entity* b = other.find(id);
    if (!a || !b)
        return a == b;
    return one.placeOf(*a) == other.placeOf(*b) && pileAround(one, *a) == pileAround(other, *b);
}

/// The pieces and decks that differ between two states.
struct PieceDifference {
    QList<PieceId> changed;  ///< in their states or place, or in being there at all
    QList<PieceId> affected; ///< those, and the pieces whose stack or deck is another
};

PieceDifference piecesBetween(const GameState& from, const GameState& to)
{
    PieceDifference difference;
    for (const PieceId& id : to.entities.idsThatMayDiffer(from.entities)) {
        const Entity* old = from.entities.find(id);
        const Entity* wanted = to.entities.find(id);
        if (const Entity* either = wanted ? wanted : old; !either || either->kind == Entity::Kind::Stack)
            continue;
        const bool isChanged = old == nullptr || wanted == nullptr || !isAlike(id, from, to);
        if (isChanged)
            difference.changed.append(id);
        if (isChanged || whereabouts(from.entities, *old) != whereabouts(to.entities, *wanted))
            difference.affected.append(id);
    }
    return difference;
}

using Components = QHash<QStringList, command::Command>;

/// The seats, boards, turns and notes, by their subject. An empty note counts as none.
Components componentsOf(const GameState& state)
{
    Components components;
    for (const command::Command& restoring : restoringCommands(state)) {
        const auto* note = std::get_if<Note>(&restoring);
        if (!std::holds_alternative<command::SetProperty>(restoring) && !(note && note->text.isEmpty()))
            components.insert(subjectOf(restoring), restoring);
    }
    return components;
}

bool agreeOn(const QStringList& subject, const Components& one, const Components& other)
{
    return one.value(subject, command::Transient{}) == other.value(subject, command::Transient{});
}

bool isVaslUndisturbed(const VaslState& from, const VaslState& to, const VaslState& present)
{
    return (from.scenario == to.scenario || from.scenario == present.scenario)
           && (from.artillery == to.artillery || from.artillery == present.artillery);
}

/// Whether all that differs between `from` and `to` is in `present` as it is in `from`.
bool isUndisturbed(const GameState& from, const GameState& to, const GameState& present)
{
    const PieceDifference pieces = piecesBetween(from, to);
    const Components old = componentsOf(from);
    const Components wanted = componentsOf(to);
    const Components now = componentsOf(present);
    const auto isSideTaken = [&](const Player& player) {
        return !player.side.isEmpty() && !from.players.contains(player)
               && std::ranges::count(present.players, player.side, &Player::side)
                      > std::ranges::count(from.players, player.side, &Player::side);
    };
    return std::ranges::all_of(pieces.changed, [&](const PieceId& id) { return isAlike(id, from, present); })
           && std::ranges::all_of(
               pieces.affected,
               [&](const PieceId& id) { return liesAlike(id, from.entities, present.entities); })
           && std::ranges::all_of(
               to.propertiesChangedSince(from),
               [&](PropertyIndex index) { return present.property(index) == from.property(index); })
           && std::ranges::all_of(old.keys() + wanted.keys(),
                                  [&](const QStringList& subject) {
                                      return agreeOn(subject, old, wanted) || agreeOn(subject, old, now);
                                  })
           && std::ranges::none_of(to.players, isSideTaken)
           && isVaslUndisturbed(from.vasl, to.vasl, present.vasl);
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
    draft.run(addOf(to, wanted, draft.style().form));
}

void restorePlace(Draft& draft, const GameState& to, const Entity& wanted)
{
    const Entities& entities = draft.state().entities;
    const Entity* container = to.entities.containerOf(wanted);
    // A damaged piece of a game that was loaded apart may not have been added.
    const Entity* present = entities.find(wanted.id);
    if (present == nullptr || (container != nullptr && container->isDeck())
        || whereabouts(entities, *present) == whereabouts(to.entities, wanted))
        return;
    if (!container) {
        draft.move(present->handle, wanted.place, std::nullopt);
        return;
    }
    Entity stack{.kind = Entity::Kind::Stack, .place = container->place};
    for (const Handle member : container->members) {
        if (const Entity* piece = entities.find(to.entities[member].id))
            stack.members.append(piece->handle);
    }
    draft.add(stack);
}

/// Whether a piece has come to this place that was there in neither state.
bool hasNewcomer(const Entities& present, const Place& place, const Entities& from, const Entities& to)
{
    const auto wasHere = [&](const Entities& entities, const PieceId& id) {
        const Entity* piece = entities.find(id);
        return piece != nullptr && entities.placeOf(*piece) == place;
    };
    return std::ranges::any_of(present.lyingAt(place), [&](Handle handle) {
        const Entity& lying = present[handle];
        const PieceId& id = present[lying.members.value(0, handle)].id;
        return !lying.isDeck() && !wasHere(from, id) && !wasHere(to, id);
    });
}

/// A stack that goes back to where others have moved since would hide them, so it slides beneath.
void joinNewcomers(Draft& draft, const GameState& from, const GameState& to, const Entity& wanted)
{
    const Entity* stack = to.entities.containerOf(wanted);
    if (!stack || stack->isDeck() || stack->members.first() != wanted.handle
        || !hasNewcomer(draft.before().entities, stack->place, from.entities, to.entities))
        return;
    std::optional<Handle> under;
    for (const PieceId& id : pileAround(to.entities, wanted)) {
        if (const Entity* piece = draft.state().entities.find(id))
            draft.move(piece->handle, stack->place, std::exchange(under, piece->handle));
    }
}

void restorePieces(Draft& draft, const GameState& from, const GameState& to)
{
    const PieceDifference difference = piecesBetween(from, to);
    std::vector<const Entity*> changed;
    for (const PieceId& id : difference.changed) {
        if (const Entity* entity = to.entities.find(id))
            changed.push_back(entity);
        else if (const Entity* gone = draft.state().entities.find(id); gone != nullptr && gone->isPiece())
            draft.remove(gone->handle);
    }
    std::vector<const Entity*> displaced;
    for (const PieceId& id : difference.affected) {
        if (const Entity* entity = to.entities.find(id); entity != nullptr && entity->isPiece())
            displaced.push_back(entity);
    }
    for (const Entity* piece : changed | std::views::filter(&Entity::isPiece))
        restoreStates(draft, to, *piece);
    for (const Entity* piece : displaced)
        restorePlace(draft, to, *piece);
    for (const Entity* deck : changed | std::views::filter(&Entity::isDeck))
        draft.run(command::Change{deck->id, Slice(presentStates(to, *deck).first())});
    for (const Entity* piece : displaced) {
        if (!liesAlike(piece->id, from.entities, to.entities))
            joinNewcomers(draft, from, to, *piece);
    }
}

void restoreComponents(Draft& draft, const GameState& from, const GameState& to)
{
    const Components old = componentsOf(from);
    const Components wanted = componentsOf(to);
    for (const Player& player : from.players) {
        if (!wanted.contains(subjectOf(player)))
            draft.run(command::Leave{player.id});
    }
    // No command takes a note away, so it is emptied.
    for (Note note : from.notes) {
        if (!wanted.contains(subjectOf(note)) && !std::exchange(note.text, {}).isEmpty())
            draft.run(note);
    }
    for (const command::Command& restoring : restoringCommands(to)) {
        if (const QStringList subject = subjectOf(restoring);
            wanted.contains(subject) && !agreeOn(subject, old, wanted))
            draft.run(restoring);
    }
    for (const PropertyIndex index : to.propertiesChangedSince(from)) {
        draft.setGlobal(index, to.property(index));
        // VASL redraws a shade only for its own command.
        if (const std::optional<QString> text =
                VaslNews::Switch{to.module->properties()[index].name, to.property(index) == "true"_L1}
                    .write())
            draft.runOfVasl(*text);
    }
}

void restoreVasl(Draft& draft, const VaslState& from, const VaslState& to)
{
    using Change = VaslNews::Artillery::Change;
    if (from.scenario != to.scenario)
        draft.runOfVasl(to.scenario.value_or(ScenarioInfo::ofNewGame()).write());
    for (int position = toInt(from.artillery.size()); from.artillery != to.artillery && position-- > 0;)
        draft.runOfVasl(VaslNews::Artillery{Change::Remove, position}.write());
    for (int position = 0; from.artillery != to.artillery && position < to.artillery.size(); ++position)
        draft.runOfVasl(VaslNews::Artillery{Change::Add, position, to.artillery[position]}.write());
    for (const PieceLink& link : from.links + to.links) {
        if (const bool isMade = to.links.contains(link); isMade != from.links.contains(link))
            setLink(draft, link, isMade);
    }
}

Step restoringStep(const GameState& from, const GameState& to, const GameState& present, ChainForm form)
{
    Draft draft(present, {}, {.form = form});
    restorePieces(draft, from, to);
    restoreComponents(draft, from, to);
    restoreVasl(draft, from.vasl, to.vasl);
    return draft.step();
}

} // namespace

Step stepBetween(const GameState& from, const GameState& to, ChainForm form)
{
    return restoringStep(from, to, from, form);
}

std::optional<Step> stepBetween(const GameState& from, const GameState& to, const GameState& present,
                                ChainForm form)
{
    if (!isUndisturbed(from, to, present))
        return std::nullopt;
    return restoringStep(from, to, present, form);
}

} // namespace hexlens
