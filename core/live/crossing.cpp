#include "core/live/crossing.h"

#include "core/archive/archive.h"
#include "core/codec/sequence.h"
#include "core/game/piece_in_play.h"
#include "core/game/state_writer.h"
#include "core/play/draft.h"
#include "core/play/piece_states.h"
#include "core/queries/chat.h"
#include "core/queries/summary.h"

#include <ranges>

namespace hexlens::live {
namespace {

QList<command::Command> commandsOf(const Step& step)
{
    QList<command::Command> commands;
    for (const Slice& text : step.commands)
        commands.append(command::parseOrPassOver(text));
    return commands;
}

/// Saves keep no others, such as the last result of a dice button.
bool isSaved(const Module& module, PropertyIndex index)
{
    return module.properties()[index].origin == GlobalProperty::Origin::Declared;
}

/// Null also for a stack, whose id differs from player to player.
const Entity* pieceOrDeck(const GameState& state, const PieceId& id)
{
    const Entity* entity = state.entities.find(id);
    return entity != nullptr && entity->kind != Entity::Kind::Stack ? entity : nullptr;
}

/// What a step found here, and what it left.
struct Encounter {
    const GameState* before;
    const GameState* after;
    const std::optional<QList<GameState>>* earlier;

    /// Whether its sender may have been looking at an earlier state, of which this holds.
    bool mayHaveSeen(const std::function<bool(const GameState&)>& holds) const
    {
        return !*earlier || std::ranges::any_of(earlier->value_or(QList<GameState>()), holds);
    }
};

bool isCrossedMove(const command::Move& move, const Entity& piece, const Encounter& met)
{
    const auto placeIn = [&](const GameState& state) {
        const Entity* there = state.entities.find(piece.id);
        return there != nullptr ? state.entities.placeOf(*there) : Place();
    };
    const MapDefinition* oldMap = met.before->module->findMap(move.oldMap);
    if (oldMap == nullptr)
        return false;
    const Place expected{oldMap->index, move.oldPosition};
    return placeIn(*met.before) != expected && placeIn(*met.before) != placeIn(*met.after)
           && met.mayHaveSeen([&](const GameState& state) { return placeIn(state) == expected; });
}

/// `seen` has the traits that an earlier command of the step has changed.
bool isCrossedChange(const command::Change& change, const Entity& entity, const Piece& result,
                     const Encounter& met, QSet<qsizetype>& seen)
{
    const Piece& piece = entity.piece;
    const qsizetype count = piece.traitCount();
    const QList<Slice> old = splitStateChain(change.oldState.value_or(Slice()), count);
    const QList<Slice> wanted = splitStateChain(change.newState, count);
    // VASSAL turns a card as it is drawn, and tells nobody. The card's move shows a crossing.
    const Entity* pile = met.before->entities.containerOf(entity);
    if (!Piece::isWholeState(old, count) || !Piece::isWholeState(wanted, count)
        || (pile != nullptr && pile->isDeck()))
        return false;
    Piece expected = piece;
    for (qsizetype trait = 0; trait < count - 1; ++trait) {
        if (old[trait] == wanted[trait] || seen.contains(trait))
            continue;
        seen.insert(trait);
        expected.states[trait] = old[trait].view().toByteArray();
        const auto isAsExpected = [&](const GameState& state) {
            const Entity* there = state.entities.find(entity.id);
            return there != nullptr && there->handle == entity.handle
                   && there->piece.hasSameState(trait, expected);
        };
        if (!isAsExpected(*met.before) && !piece.hasSameState(trait, result) && met.mayHaveSeen(isAsExpected))
            return true;
    }
    return false;
}

/// A shuffle names all the cards, and so would bring back one that has just been drawn.
QSet<PieceId> crossedCards(const command::Change& change, const Entity& deck, const GameState& before)
{
    constexpr qsizetype cardsField = 4;
    if (!change.oldState)
        return {};
    QSet<PieceId> expected;
    for (const QString& id : splitList(splitSequence(change.oldState->toString(), ';').value(cardsField)))
        expected.insert(PieceId(id));
    const QList<PieceId> cards = memberIds(before.entities, deck);
    const QSet<PieceId> present(cards.begin(), cards.end());
    return (expected - present) + (present - expected);
}

QSet<PieceId> crossedPieces(const QList<command::Command>& commands, const Encounter& met)
{
    const GameState& before = *met.before;
    QSet<PieceId> crossed;
    QSet<PieceId> placed; // by an earlier command of the step
    QHash<PieceId, QSet<qsizetype>> changed;
    for (const command::Command& each : commands) {
        const PieceId id = command::pieceNamedBy(each).value_or(PieceId());
        const Entity* entity = pieceOrDeck(before, id);
        const Entity* result = met.after->entities.find(id);
        if (entity == nullptr || result == nullptr)
            continue;
        const auto* move = std::get_if<command::Move>(&each);
        const auto* change = std::get_if<command::Change>(&each);
        bool isCrossed = false;
        if (change == nullptr) {
            isCrossed = !placed.contains(id)
                        && (move != nullptr ? isCrossedMove(*move, *entity, met)
                                            : std::holds_alternative<command::Add>(each));
            placed.insert(id);
        } else if (entity->isDeck()) {
            crossed +=
                placed.contains(id) ? QSet<PieceId>() : crossedCards(*change, *entity, before) - placed;
            placed.insert(id);
        } else if (result->handle == entity->handle) {
            isCrossed = isCrossedChange(*change, *entity, result->piece, met, changed[id]);
        }
        if (isCrossed)
            crossed.insert(id);
    }
    return crossed;
}

bool agree(const Entity& a, const GameState& one, const Entity& b, const GameState& other)
{
    if (a.kind != b.kind || one.entities.placeOf(a) != other.entities.placeOf(b)
        || a.piece.traitCount() != b.piece.traitCount())
        return false;
    if (a.isDeck())
        return a.isFaceDown == b.isFaceDown && memberIds(one.entities, a) == memberIds(other.entities, b);
    return std::ranges::all_of(std::views::iota(qsizetype{0}, a.piece.traitCount() - 1),
                               [&](qsizetype trait) { return a.piece.hasSameState(trait, b.piece); });
}

/// The pieces and decks on any map.
std::vector<const Entity*> inPlay(const GameState& state)
{
    std::vector<const Entity*> entities = state.entities.all();
    std::erase_if(entities, [&](const Entity* entity) {
        return !entity->isRegistered || entity->kind == Entity::Kind::Stack
               || !state.entities.placeOf(*entity).map;
    });
    return entities;
}

/// Empty if the viewer cannot tell which piece it is.
QString nameInView(const PieceId& id, const GameState& truth, const GameView& view)
{
    const Entity* entity = truth.entities.find(id);
    const Entity* shown = entity != nullptr ? view.entities().find(entity->handle) : nullptr;
    if (shown == nullptr || shown->isOnlyCounted)
        return {};
    Evaluation evaluation;
    return withoutMarkup(shown->isDeck() ? shown->piece.basicName()
                                         : PieceInPlay(view.asSeen(evaluation), *shown).name());
}

void settlePiece(Draft& draft, const GameState& chosen, const PieceId& id)
{
    const Entity* wanted = chosen.entities.find(id);
    const Entity* present = draft.state().entities.find(id);
    if (wanted != nullptr && present != nullptr
        && present->piece.traitCount() == wanted->piece.traitCount()) {
        draft.run(command::Change{id, Slice(joinChain(presentStates(chosen, *wanted), ChainForm::Nested))});
    } else {
        draft.run(command::Remove{id});
        if (wanted != nullptr)
            draft.run(addOf(chosen, *wanted));
    }
    present = draft.state().entities.find(id);
    if (wanted == nullptr || present == nullptr)
        return;
    const Handle piece = present->handle;
    const Place place = chosen.entities.placeOf(*wanted);
    const Entity* pile = chosen.entities.containerOf(*wanted);
    std::optional<Handle> under;
    for (const PieceId& other : pile != nullptr ? memberIds(chosen.entities, *pile) : QList<PieceId>()) {
        if (other == id)
            break;
        if (const Entity* lower = draft.state().entities.find(other);
            lower != nullptr && draft.state().entities.placeOf(*lower) == place)
            under = lower->handle;
    }
    draft.move(piece, place, under);
    // Whether a move leaves a lone piece in a stack depends on where it came from, which differs by player.
    const Entity* landed = draft.state().entities.containerOf(draft.entity(piece));
    if (pile != nullptr && !pile->isDeck()
        && (landed == nullptr || (!landed->isDeck() && landed->members.size() == 1)))
        draft.add({.kind = Entity::Kind::Stack, .place = place, .members = {piece}});
}

/// Cards that have come or gone since stay as they are.
void settleDeck(Draft& draft, const GameState& chosen, const Entity& wanted)
{
    const Entity* present = draft.state().entities.find(wanted.id);
    if (present == nullptr || !present->isDeck())
        return;
    const QList<PieceId> order = memberIds(chosen.entities, wanted);
    Entity deck = *present;
    deck.isFaceDown = wanted.isFaceDown;
    std::ranges::stable_sort(deck.members, {}, [&](Handle card) {
        return static_cast<size_t>(order.indexOf(draft.state().entities[card].id)); // newcomers go on top
    });
    draft.run(command::Change{deck.id, Slice(presentStates(draft.state(), deck).first())});
}

} // namespace

void Subjects::add(const Subjects& others)
{
    remove(others);
    pieces += others.pieces;
    properties += others.properties;
    turnTracks += others.turnTracks;
}

void Subjects::remove(const Subjects& others)
{
    pieces -= others.pieces;
    properties.removeIf([&](PropertyIndex index) { return others.properties.contains(index); });
    turnTracks.removeIf([&](qsizetype track) { return others.turnTracks.contains(track); });
}

QStringList Subjects::names(const GameState& state, const Viewpoint& viewpoint) const
{
    const GameView view(state, viewpoint);
    QStringList known;
    for (const PieceId& id : pieces)
        known.append(nameInView(id, state, view));
    const bool hasSecret = known.contains(QString());
    known.sort();
    for (const PropertyRow& row : globalProperties(view)) {
        if (properties.contains(row.index))
            known.append(row.key);
    }
    known.removeAll(QString());
    if (!turnTracks.isEmpty())
        known.append(Tr::tr("the turn"));
    if (hasSecret || known.isEmpty())
        known.append(Tr::tr("something out of your sight"));
    return known;
}

QList<GameState> statesBefore(const Timeline& timeline, qsizetype step, qsizetype unconfirmed)
{
    constexpr qsizetype mostOnTheirWay = 10;
    QList<GameState> states;
    for (qsizetype at = std::max<qsizetype>(step - 1 - unconfirmed - mostOnTheirWay, 0); at < step - 1; ++at)
        states.append(timeline[at].state);
    return states;
}

Subjects crossedBy(const Step& step, const GameState& before, const GameState& after,
                   const std::optional<QList<GameState>>& earlier)
{
    const QList<command::Command> commands = commandsOf(step);
    const Encounter met{&before, &after, &earlier};
    Subjects crossed{crossedPieces(commands, met)};
    for (const PropertyIndex index : after.propertiesChangedSince(before)) {
        QStringList expected;
        for (const command::Command& each : commands) {
            const auto* set = std::get_if<command::SetProperty>(&each);
            if (set != nullptr && set->oldValue && set->name == before.module->properties()[index].name)
                expected.append(set->oldValue.value_or(QString()));
        }
        const auto isAsExpected = [&](const GameState& state) {
            return expected.contains(state.property(index));
        };
        if (isSaved(*before.module, index) && !expected.isEmpty() && !isAsExpected(before)
            && met.mayHaveSeen(isAsExpected))
            crossed.properties.append(index);
    }
    return crossed;
}

bool namesStrangePiece(const Step& step, const GameState& after)
{
    return std::ranges::any_of(commandsOf(step), [&](const command::Command& each) {
        const auto* change = std::get_if<command::Change>(&each);
        // Only a piece's state is a chain.
        return change != nullptr && change->newState.view().contains('\t')
               && after.entities.find(change->id) == nullptr
               && std::ranges::count(after.entities.all(), change->id, &Entity::id) == 0;
    });
}

Subjects differences(const GameState& one, const GameState& other)
{
    Subjects different;
    for (const Entity* entity : inPlay(one)) {
        const Entity* twin = other.entities.find(entity->id);
        if (twin == nullptr || !agree(*entity, one, *twin, other))
            different.pieces.insert(entity->id);
    }
    for (const Entity* entity : inPlay(other)) {
        const Entity* twin = one.entities.find(entity->id);
        if (twin == nullptr || !one.entities.placeOf(*twin).map)
            different.pieces.insert(entity->id);
    }
    different.properties = one.propertiesChangedSince(other);
    different.properties.removeIf([&](PropertyIndex index) { return !isSaved(*one.module, index); });
    for (qsizetype track = 0; track < one.turnStates.size(); ++track) {
        if (one.turnStates[track] != other.turnStates.value(track))
            different.turnTracks.append(track);
    }
    return different;
}

quint64 fingerprintOf(const GameState& state)
{
    quint64 sum = crc32Of(state.turnStates.join(u'\n').toUtf8());
    for (const Entity* entity : inPlay(state)) {
        const Place place = state.entities.placeOf(*entity);
        QByteArray text = u"%1/%2/%3/%4"_s.arg(entity->id.text())
                              .arg(qToUnderlying(place.map.value_or(MapIndex{})))
                              .arg(place.position.x())
                              .arg(place.position.y())
                              .toUtf8();
        const QList<QByteArray>& states = entity->piece.states;
        text += entity->isDeck() ? presentStates(state, *entity).join()
                                 : states.first(states.size() - 1).join('\t');
        sum += crc32Of(text);
    }
    for (const command::Command& restoring : restoringCommands(state)) {
        if (std::holds_alternative<command::SetProperty>(restoring))
            sum += crc32Of(command::write(restoring));
    }
    return sum;
}

QString Crossing::description(const Viewpoint& viewpoint) const
{
    constexpr qsizetype mostNamed = 8;
    // In the other game a piece may lie face up where this player has never seen it.
    const QStringList names = subjects.names(mine, viewpoint);
    QString list = names.mid(0, mostNamed).join(", "_L1);
    if (names.size() > mostNamed)
        list = Tr::tr("%1 and %n more", "things", toInt(names.size() - mostNamed)).arg(list);
    const QString who = player.isEmpty() ? Tr::tr("another player") : player;
    return isFromComparing ? Tr::tr("Your game differs from that of %1 in: %2.").arg(who, list)
                           : Tr::tr("An action of %1 crossed another one. The games may now differ in: %2.")
                                 .arg(who, list);
}

Step settlingStep(const Crossing& crossing, Choice choice, const GameState& present,
                  const Viewpoint& viewpoint)
{
    const GameState& chosen = choice == Choice::Mine ? crossing.mine : crossing.theirs;
    const GameState& rejected = choice == Choice::Mine ? crossing.theirs : crossing.mine;
    // A property is written only if it changes, and for the other side it does.
    GameState base = present;
    for (const PropertyIndex index : crossing.subjects.properties)
        base.setProperty(index, rejected.property(index));
    Draft draft(base, viewpoint, {});
    QList<PieceId> ids = crossing.subjects.pieces.values();
    std::ranges::sort(ids, {}, [&](const PieceId& id) {
        const Entity* entity = chosen.entities.find(id);
        const Entity* pile = entity != nullptr ? chosen.entities.containerOf(*entity) : nullptr;
        return std::tuple(entity != nullptr && entity->isDeck(),
                          pile != nullptr ? pile->members.indexOf(entity->handle) : 0, id);
    });
    for (const PieceId& id : std::as_const(ids)) {
        const Entity* wanted = chosen.entities.find(id);
        if (wanted != nullptr && wanted->isDeck())
            settleDeck(draft, chosen, *wanted);
        else
            settlePiece(draft, chosen, id);
    }
    for (const PropertyIndex index : crossing.subjects.properties)
        draft.setGlobal(index, chosen.property(index));
    for (const qsizetype track : crossing.subjects.turnTracks)
        draft.run(command::SetTurn{command::SetTurn::idOf(track), chosen.turnStates.value(track)});
    draft.report(u"%1 brings the players' games into line"_s.arg(draft.editorName()));
    return draft.step();
}

Subjects settledBy(const Step& step, const Module& module)
{
    Subjects settled;
    for (const command::Command& each : commandsOf(step)) {
        if (const std::optional<PieceId> id = command::pieceNamedBy(each))
            settled.pieces.insert(*id);
        if (const auto* set = std::get_if<command::SetProperty>(&each))
            settled.properties += module.properties().named(set->name);
        const auto* turn = std::get_if<command::SetTurn>(&each);
        for (qsizetype track = 0; turn != nullptr && track < module.turnTracks().size(); ++track) {
            if (command::SetTurn::idOf(track) == turn->track)
                settled.turnTracks.append(track);
        }
    }
    return settled;
}

} // namespace hexlens::live
