#include "core/play/placing.h"

#include "core/base/limits.h"
#include "core/game/stacking.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/secrets.h"
#include "core/play/piece_states.h"

#include <unordered_set>

namespace hexlens {
namespace {

Result<void> checkDeckAccess(const Draft& draft, const Entity* deck)
{
    if (deck == nullptr || !deck->isDeck() || draft.viewpoint().isReferee
        || mayUseDeck(draft.view().viewer(), *deck))
        return {};
    return fail(Tr::tr("The deck \"%1\" is for its owners only.").arg(deck->piece.basicName()));
}

} // namespace

Result<QList<Handle>> piecesToMove(Draft& draft, const QList<PieceId>& ids)
{
    if (ids.isEmpty())
        return draft.find(ids);
    QList<Handle> pieces;
    std::unordered_set<Handle> taken;
    const auto take = [&](Handle piece) {
        if (taken.insert(piece).second)
            pieces.append(piece);
    };
    for (const PieceId& id : ids) {
        const Entity* deck = draft.view().entities().find(id);
        if (!deck || !deck->isDeck()) {
            const Result<QList<Handle>> found = draft.find({id});
            if (!found)
                return found;
            std::ranges::for_each(*found, take);
            continue;
        }
        QList<Handle> cards = draft.entity(deck->handle).members;
        cards.removeIf([&](Handle card) { return taken.contains(card) || !deck->members.contains(card); });
        if (cards.isEmpty())
            return fail(Tr::tr("The deck \"%1\" has no card left.").arg(draft.nameOf({deck->handle})));
        take(alwaysShuffles(*deck) ? cards[draft.pickCard(toInt(cards.size()))] : cards.last());
    }
    return pieces;
}

QList<Handle> fromBottomUp(const Entities& entities, QList<Handle> pieces)
{
    std::ranges::stable_sort(pieces, {}, [&](Handle piece) {
        const Entity& pile = entities[entities[piece].container.value_or(piece)];
        return std::pair(pile.height, pile.members.indexOf(piece));
    });
    return pieces;
}

Result<void> checkMovable(const Draft& draft, const QList<Handle>& pieces, const Entity* toDeck)
{
    for (const Handle piece : pieces) {
        const Entity* container = draft.before().entities.containerOf(draft.entity(piece));
        if (const Result<void> allowed = checkDeckAccess(draft, container); !allowed)
            return allowed;
        // A deck shows its top card, and unmasks the cards that are drawn from it.
        if (toDeck && draft.view().entities()[piece].piece.isMasked && !(container && container->isDeck()))
            return fail(Tr::tr("%1 is masked from you, so you cannot put it into a deck.")
                            .arg(draft.nameOf({piece})));
    }
    return checkDeckAccess(draft, toDeck);
}

bool mayUseDeck(const Viewer& player, const Entity& deck)
{
    const Fields& type = deck.piece.basic().fields();
    return !type.flag(field::deck.ownersOnly) || type.list(field::deck.owners).contains(player.side);
}

bool alwaysShuffles(const Entity& deck)
{
    return deck.piece.basic().fields().text(field::deck.shuffle) == "Always"_L1;
}

void turnDrawnCard(Draft& draft, Handle card, const Entity& deck)
{
    if (deck.isFaceDown)
        draft.noteDrawn();
    const Piece piece = draft.entity(card).piece;
    const std::optional<qsizetype> trait = traitOf<Mask>(piece);
    if (!trait)
        return;
    std::optional<QString> owner;
    if (deck.isFaceDown && !deck.piece.basic().fields().flag(field::deck.drawFaceUp)) {
        const Viewer drawer = draft.state().viewerFor(draft.viewpoint().password);
        const QString own = piece.trait(*trait).as<Mask>()->isOwnedByPlayer()
                                ? drawer.id.value_or(PlayerId()).text()
                                : drawer.side;
        owner = own.isEmpty() ? Secrecy::nobody : own;
    }
    draft.change(card, *trait, maskState(draft.state(), owner).toUtf8());
}

Result<void> checkPlace(const Draft& draft, const Place& place)
{
    if (!place.map || static_cast<std::size_t>(*place.map) >= draft.module().maps().size())
        return fail(Tr::tr("The place is on no map."));
    const MapDefinition& map = draft.module().map(*place.map);
    if (!draft.view().canSee(map))
        return fail(Tr::tr("The map \"%1\" is private. Only its owner and the referee may put pieces on it.")
                        .arg(map.name));
    const BoardLayout& layout = draft.state().layout(map.index);
    const bool isBounded = !layout.boards().isEmpty() && !layout.size().isEmpty() && !map.stacking.isHand;
    const QSize size = isBounded ? layout.size() : QSize(limits::coordinate, limits::coordinate);
    // Some modules keep decks and stacks beyond the edge.
    if (!QRect({0, 0}, size).contains(place.position) && draft.view().entities().lyingAt(place).isEmpty())
        return fail(Tr::tr("%1,%2 lies outside the map \"%3\".")
                        .arg(place.position.x())
                        .arg(place.position.y())
                        .arg(map.name));
    return {};
}

void shiftPile(Draft& draft, const Entity& pile, QPoint position)
{
    Entity shifted = pile;
    shifted.place.position = position;
    const QByteArray state = presentStates(draft.state(), shifted).last();
    if (pile.isPiece())
        draft.change(pile.handle, pile.piece.traitCount() - 1, state);
    else if (pile.id.isEmpty())
        draft.add({.kind = Entity::Kind::Stack, .place = shifted.place, .members = pile.members});
    else
        draft.run(command::Change{pile.id, Slice(state), Slice(presentStates(draft.state(), pile).last())});
}

void putDown(Draft& draft, Handle piece, const Place& place)
{
    GameState state = draft.state();
    const std::optional<Handle> target =
        Stacking(state, draft.viewpoint().password.value_or(PlayerId())).mergeTarget(piece, place);
    QList<Handle> pile;
    if (target)
        pile = state.entities[*target].isPiece() ? QList{*target} : state.entities[*target].members;
    if (!pile.isEmpty() && pile.last() == piece)
        return;
    draft.move(piece, place, pile.isEmpty() ? std::nullopt : std::optional(pile.last()));
    // A replay leaves the piece bare, or in a stack that no file knows.
    if (!target && place.map && draft.module().map(*place.map).stacking.isEnabled
        && !draft.isTrue(piece, u"NoStack"_s))
        draft.add({.kind = Entity::Kind::Stack, .place = place, .members = {piece}});
}

} // namespace hexlens
