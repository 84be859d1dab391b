#include "core/play/hand/edit_reports.h"
#include "core/play/landing.h"
#include "core/play/linking.h"
#include "core/play/placing.h"
#include "core/play/planners.h"

namespace hexlens {
namespace {

void moveWithCargo(Draft& draft, Handle piece, const Place& to, bool isIntoDeck)
{
    const Entities earlier = draft.state().entities;
    const QPoint shift = to.position - earlier.placeOf(earlier[piece]).position;
    if (const Entity* deck = earlier.containerOf(earlier[piece]); deck && deck->isDeck() && !isIntoDeck)
        turnDrawnCard(draft, piece, *deck);
    const QList<Handle> load = cargoOf(draft, piece);
    putDown(draft, piece, to);
    for (const Handle cargo : load) {
        if (isIntoDeck)
            setMat(draft, cargo, std::nullopt);
        else
            putDown(draft, cargo, {to.map, earlier.placeOf(earlier[cargo]).position + shift});
    }
}

qsizetype wantedIndex(const order::Restack& order, qsizetype present, qsizetype top)
{
    switch (order.way) {
    case order::Restack::Way::Up: return std::min(present + 1, top);
    case order::Restack::Way::Down: return std::max<qsizetype>(present - 1, 0);
    case order::Restack::Way::Top: return top;
    case order::Restack::Way::Bottom: return 0;
    case order::Restack::Way::ToIndex: return order.index;
    }
    Q_UNREACHABLE();
}

} // namespace

Result<QString> plan(Draft& draft, const order::Move& order)
{
    Result<QList<Handle>> pieces = piecesToMove(draft, order.pieces);
    TRY(pieces);
    TRY(checkPlace(draft, order.to));
    const QList<Handle> company = *pieces;
    const auto landingOf = [&](Handle piece) {
        return order.isExact
                   ? order.to
                   : landingPlace(draft, {piece, company, order.to, !draft.isTrue(piece, u"IgnoreGrid"_s)});
    };
    for (const Handle piece : company)
        TRY(checkMovable(draft, {piece}, deckAt(draft.before(), landingOf(piece))));
    const Entity* deck = deckAt(draft.before(), landingOf(company.first()));
    const Result<std::optional<Handle>> mat = matToLandOn(draft, order);
    TRY(mat);

    QString title = Tr::tr("Move %1").arg(draft.nameOf(*pieces));
    QList<Handle> carried;
    for (const Handle piece : std::as_const(*pieces))
        carried += deck ? QList<Handle>() : cargoOf(draft, piece);
    pieces->removeIf([&](Handle piece) { return carried.contains(piece); });
    for (const Handle piece : std::as_const(*pieces)) {
        const Place from = draft.state().entities.placeOf(draft.entity(piece));
        if (from != order.to || *mat)
            setMat(draft, piece, deck ? std::nullopt : *mat);
        if (const Place to = landingOf(piece); to != from)
            moveWithCargo(draft, piece, to, deckAt(draft.state(), to) != nullptr);
    }
    reportMoves(draft, *pieces);
    return title;
}

Result<QString> plan(Draft& draft, const order::Restack& order)
{
    const Result<QList<Handle>> found = draft.find({order.piece});
    TRY(found);
    const Handle piece = found->first();
    const Entity* stack = draft.view().entities().containerOf(draft.view().entities()[piece]);
    if (stack && stack->isOrderHidden)
        return fail(Tr::tr("Only the referee may change the order of a deck."));
    const QList<Handle> shown = stack && stack->members.contains(piece) ? stack->members : QList{piece};
    const qsizetype from = shown.indexOf(piece);
    const qsizetype to = wantedIndex(order, from, shown.size() - 1);
    if (to < 0 || to >= shown.size())
        return fail(Tr::tr("The index must be from 0 to %1, not %2.").arg(shown.size() - 1).arg(to));
    QString title = Tr::tr("Restack %1").arg(draft.nameOf({piece}));
    if (!stack || to == from)
        return title;

    // Moves name only pieces, so they also work in a stack that has no id. One to the very bottom
    // could fall into another stack at the same place, so there the bottom piece steps over instead.
    const QList<Handle> all = draft.entity(stack->handle).members;
    const qsizetype beneath = all.indexOf(shown[to]) - (to < from ? 1 : 0);
    draft.move(piece, stack->place, all[std::max<qsizetype>(beneath, 0)]);
    if (beneath < 0)
        draft.move(all.first(), stack->place, piece);
    if (!stack->isDeck())
        reportRestack(draft, piece, to > from);
    return title;
}

} // namespace hexlens
