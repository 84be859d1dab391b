#include "core/base/near_matches.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/restrictions.h"
#include "core/play/automation/actions.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/making.h"
#include "core/play/automation/menu_builder.h"
#include "core/play/automation/movement.h"
#include "core/play/hand/piece_edits.h"
#include "core/play/keys/vasl_keys.h"
#include "core/play/landing.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"
#include "core/play/planners.h"

#include <ranges>

// Dragging pieces, cards and new pieces in play.
namespace hexlens {
namespace {

/// Pieces that are let go at one point.
struct Drop {
    QList<Handle> pieces;
    Place to;
    bool isExact = false;
    std::optional<Handle> mat{};
};

Result<void> checkDraggable(Automation& play, Handle piece, std::optional<Handle> deck)
{
    const QString name = play.draft().nameOf({piece});
    if (play.isTrue(piece, u"RestrictedMovement"_s))
        return fail(Tr::tr("The module does not let your side move %1.").arg(name));
    if (play.placeOf(piece).map && play.isTrue(piece, u"cannotMove"_s))
        return fail(Tr::tr("In this module, %1 never moves.").arg(name));
    if (!deck)
        return {};
    const Entity pile = play.entity(*deck);
    const Fields& type = pile.piece.basic().fields();
    if ((type.flag(field::deck.restricted) && !play.holds({piece}, type.text(field::deck.restriction)))
        || !cargoOf(play.draft(), piece).isEmpty())
        return fail(Tr::tr("The deck \"%1\" does not take %2.").arg(deckName(pile), name));
    return {};
}

/// Cargo also ignores it while it is on the mat that it is leaving.
bool ignoresGridByItself(const Piece& piece)
{
    return selectionWays(piece).contains(u'g');
}

/// A dragged mat takes the whole stack of each cargo along, whether or not the others lie on it.
QList<Handle> draggedWith(Automation& play, Handle mat)
{
    QList<Handle> load;
    for (const Handle cargo : cargoOf(play.draft(), mat)) {
        const Entity* pile = play.state().entities.containerOf(play.entity(cargo));
        if (!load.contains(cargo))
            load += pile != nullptr && pile->isDeck() ? QList{cargo} : pileOf(play, cargo);
    }
    load.removeAll(mat);
    return load;
}

/// One piece of a drop, and where it will lie.
struct Arrival {
    Handle piece;
    Place to;
    std::optional<Handle> mat;
};

QList<Arrival> arrivalsOf(Automation& play, const QList<Drop>& drops)
{
    QList<Handle> company;
    QList<Handle> carried;
    for (const Drop& drop : drops) {
        company += drop.pieces;
        for (const Handle piece : drop.pieces)
            carried += draggedWith(play, piece);
    }
    QList<Arrival> arrivals;
    for (const Drop& drop : drops) {
        // Each piece is let go where the one before it has landed.
        Place at = drop.to;
        for (const Handle piece : drop.pieces) {
            if (carried.contains(piece))
                continue;
            const bool isOnMat = play.isTrue(piece, u"IsCargo"_s) && (drop.mat || matUnder(play, piece, at));
            const bool snaps = !isOnMat && !ignoresGridByItself(play.entity(piece).piece);
            if (!drop.isExact)
                at = landingPlace(play.draft(), {piece, company + carried, at, snaps});
            arrivals.append({piece, at, drop.mat});
        }
    }
    return arrivals;
}

Result<void> checkDrop(Automation& play, const Drop& drop)
{
    TRY(checkPlace(play.draft(), drop.to));
    TRY(checkMayPlayOn(play, drop.to));
    for (const Handle piece : drop.pieces)
        TRY(checkMayPlayOn(play, play.placeOf(piece)));
    return {};
}

/// This looks at the piece itself, and so a refusal tells of a face-down card.
Result<void> checkArrival(Automation& play, const Arrival& arrival)
{
    const Entity* deck = deckAt(play.state(), arrival.to);
    Result<void> allowed =
        checkDraggable(play, arrival.piece, deck ? std::optional(deck->handle) : std::nullopt);
    if (const Entity* pile = play.state().entities.containerOf(play.entity(arrival.piece));
        !allowed && pile && pile->isFaceDown)
        play.draft().noteDrawn();
    return allowed;
}

/// The first player to take up a piece that is restricted by player owns it.
void claim(Automation& play, Handle handle)
{
    const Piece piece = play.entity(handle).piece;
    for (const qsizetype i : piece.type->secretHolders()) {
        if (piece.trait(i).is(field::access) && piece.trait(i).fields().flag(field::access.byPlayer)
            && piece.states[i].isEmpty())
            play.setState(handle, i, play.player().id.value_or(PlayerId()).text());
    }
}

class Dragging {
public:
    explicit Dragging(Automation& play) : m_play(&play) {}

    void run(const QList<Arrival>& arrivals)
    {
        for (const Arrival& arrival : arrivals)
            m_dragged.append(arrival.piece);
        for (const Arrival& arrival : arrivals)
            letGo(withPrototypesExpanded(*m_play, arrival.piece), arrival);
        finish();
    }

private:
    void letGo(Handle piece, const Arrival& arrival)
    {
        Automation& play = *m_play;
        const Place from = play.placeOf(piece);
        const Place& to = arrival.to;
        const bool joinsDeck = deckAt(play.state(), to) != nullptr;
        const QList<Handle> own = cargoOf(play.draft(), piece);
        const QList<Handle> load = draggedWith(play, piece);
        m_dragged += load;
        carry(piece, to);
        const std::optional<Handle> mat = arrival.mat ? arrival.mat : matUnder(play, piece, to);
        setMat(play.draft(), piece, joinsDeck ? std::nullopt : mat);
        for (const Handle cargo : load) {
            carry(cargo, {to.map, play.placeOf(cargo).position + to.position - from.position});
            if (!own.contains(cargo))
                findMat(play, cargo);
        }
    }

    /// VASSAL reports no move for a piece that falls back on those that it has left behind.
    bool staysOnTop(Handle piece) const
    {
        const QList<Handle> pile = pileOf(*m_play, piece);
        if (deckAt(m_play->state(), m_play->placeOf(piece)) != nullptr && m_play->entity(piece).container)
            return pile.last() == piece;
        return pile.size() > 1 && pile.last() == piece
               && !std::ranges::all_of(pile, [&](Handle each) { return m_dragged.contains(each); });
    }

    void carry(Handle piece, const Place& to)
    {
        Automation& play = *m_play;
        const Place from = play.placeOf(piece);
        m_journeys.append({piece, from});
        if (from != to || !staysOnTop(piece))
            m_reported.append({piece, from});
        m_neighbours += pileOf(play, piece);
        claim(play, piece);
        storeOldPlace(play, piece);
        if (from.map && to.map && from.position != to.position)
            setMoved(play, piece, play.module().map(*to.map).marksMoved ? Moved::Perhaps : Moved::No);
        leaveDeck(play, piece);
        if (const Entity* deck = deckAt(play.state(), to))
            play.emptiedDecks.removeAll(deck->handle);
        putDown(play.draft(), piece, to);
        m_neighbours += pileOf(play, piece);
    }

    void finish()
    {
        Automation& play = *m_play;
        QList<Handle> pieces;
        for (const Journey& journey : std::as_const(m_journeys)) {
            pieces.append(journey.piece);
            if (journey.from.map)
                confirmMoved(play, journey.piece);
        }
        play.select(pieces);
        // Before VASL's units are revealed, so that the report names them as they were seen to move.
        reportJourneys(play, m_reported);
        // Units stay concealed when they leave their "?". Only one that is dragged alone covers or uncovers.
        if (pieces.size() == 1 && isConcealmentCounter(play.entity(pieces.first()).piece))
            adjustConcealment(play, m_neighbours);
        play.setPassing({}, u"UiPieceCount"_s, QString::number(pieces.size()));
        for (int index = 0; const Handle piece : std::as_const(pieces)) {
            play.setPassing({}, u"UiPieceIndex"_s, QString::number(++index));
            play.remember(piece);
            sendMoveKey(play, piece);
        }
        announceEmptyDecks(play);
    }

    Automation* m_play;
    QList<Handle> m_dragged;
    QList<Journey> m_journeys;
    QList<Journey> m_reported;
    QList<Handle> m_neighbours;
};

Result<void> dragAll(Automation& play, const QList<Drop>& drops)
{
    for (const Drop& drop : drops)
        TRY(checkDrop(play, drop));
    const QList<Arrival> arrivals = arrivalsOf(play, drops);
    for (const Arrival& arrival : arrivals)
        TRY(checkMovable(play.draft(), {arrival.piece}, deckAt(play.state(), arrival.to)));
    for (const Arrival& arrival : arrivals)
        TRY(checkArrival(play, arrival));
    Dragging(play).run(arrivals);
    return {};
}

Result<QList<Handle>> chosenCards(Automation& play, Handle deck, const QStringList& names)
{
    TRY(checkMayChoose(play, deck));
    QList<std::pair<QString, Handle>> left = cardList(play, deck);
    QList<Handle> cards;
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(left, [&](const auto& card) {
            const Entity* shown = play.draft().view().entities().find(card.second);
            return card.first.compare(name, Qt::CaseInsensitive) == 0
                   || (shown != nullptr && !shown->isOnlyCounted && shown->id.text() == name);
        });
        if (found == left.end()) {
            const auto texts = left | std::views::keys;
            return fail(Tr::tr("The deck has no card \"%1\" left.").arg(name)
                        + didYouMean(name, {texts.begin(), texts.end()}));
        }
        cards.append(found->second);
        left.erase(found);
    }
    return cards;
}

} // namespace

Result<QString> perform(Automation& play, const action::Drag& action)
{
    QList<Drop> drops;
    QList<Handle> all;
    for (const order::Move& move : action.moves) {
        const Result<QList<Handle>> pieces = piecesToMove(play.draft(), move.pieces);
        TRY(pieces);
        const Result<std::optional<Handle>> mat = matToLandOn(play.draft(), move);
        TRY(mat);
        drops.append({*pieces, move.to, move.isExact, *mat});
        all += *pieces;
    }
    TRY(dragAll(play, drops));
    return Tr::tr("Move %1").arg(play.draft().nameOf(all));
}

Result<QString> perform(Automation& play, const action::Draw& action)
{
    const Entity* deck = play.draft().view().entities().find(action.deck);
    if (deck == nullptr || !deck->isDeck())
        return fail(Tr::tr("%1 is not a deck.").arg(action.deck.text()));
    if (action.cards.isEmpty() && (action.count < 1 || action.count > deck->members.size()))
        return fail(
            Tr::tr("The deck \"%1\" has %2 left, so %3 cannot be drawn.")
                .arg(deckName(*deck), QString::number(deck->members.size()), QString::number(action.count)));
    const Result<QList<Handle>> cards =
        action.cards.isEmpty() ? piecesToMove(play.draft(), QList<PieceId>(action.count, action.deck))
                               : chosenCards(play, deck->handle, action.cards);
    TRY(cards);
    TRY(dragAll(play, {{*cards, action.to}}));
    return Tr::tr("Draw from %1").arg(deckName(*deck));
}

Result<QString> perform(Automation& play, const order::Add& action)
{
    const Result<PieceSlot> slot = slotNamed(play.module(), action.slot);
    TRY(slot);
    const std::optional<Piece> piece = pieceFrom(play, slot->definition, slot->gpid);
    if (!piece)
        return fail(Tr::tr("The slot \"%1\" holds no piece.").arg(action.slot));
    const Drop drop{{createPiece(play, *piece)}, action.to, action.isExact};
    TRY(checkPlace(play.draft(), drop.to));
    TRY(checkMayPlayOn(play, drop.to));
    Dragging(play).run(arrivalsOf(play, {drop}));
    return Tr::tr("Add %1").arg(slot->name);
}

Result<QString> perform(Automation& play, const order::Restack& action)
{
    if (const Entity* shown = play.draft().view().entities().find(action.piece))
        TRY(checkMayPlayOn(play, play.placeOf(shown->handle)));
    Result<QString> title = plan(play.draft(), action);
    if (const Entity* piece = title ? play.draft().view().entities().find(action.piece) : nullptr)
        adjustConcealment(play, pileOf(play, piece->handle));
    return title;
}

} // namespace hexlens
