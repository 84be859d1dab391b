#include "core/play/hand/board_change.h"

#include "core/vasl/boards/vasl_board.h"

namespace hexlens {
namespace {

/// Where a point of one board's artwork is once that board has been moved, turned or cropped.
QPoint carriedOver(QPoint onMap, const PlacedBoard& from, const PlacedBoard& to)
{
    const VaslBoard& before = *from.board->vasl();
    const VaslBoard& after = *to.board->vasl();
    const QPointF onWhole =
        QPointF(from.toBoard(onMap)) / before.choice.magnification + before.crop.topLeft();
    const QPoint onBoard = ((onWhole - after.crop.topLeft()) * after.choice.magnification).toPoint();
    const QPoint snapped = to.board->grid().snap(onBoard);
    constexpr int rounding = 6;
    return to.toMap((snapped - onBoard).manhattanLength() <= rounding ? snapped : onBoard);
}

struct PileMove {
    QPoint from;
    order::Move move;
};

/// A pile must not land on one that has yet to leave. Two that change places go by way of a corner.
QList<Order> withoutCollisions(QList<PileMove> waiting)
{
    QList<Order> orders;
    QHash<QPoint, int> leaving;
    for (const PileMove& pile : std::as_const(waiting))
        ++leaving[pile.from];
    int parked = 0;
    while (!waiting.isEmpty()) {
        const auto free = std::ranges::find_if(
            waiting, [&](const PileMove& pile) { return leaving.value(pile.move.to.position) == 0; });
        if (free != waiting.end()) {
            orders.append(free->move);
            --leaving[free->from];
            waiting.erase(free);
            continue;
        }
        order::Move aside = waiting.first().move;
        --leaving[waiting.first().from];
        aside.to.position = waiting.first().from = {++parked, 1};
        ++leaving[aside.to.position];
        orders.append(aside);
    }
    return orders;
}

} // namespace

QList<Order> movesWithBoards(const GameView& view, const MapDefinition& map, const BoardLayout& after,
                             const QList<qsizetype>& origins)
{
    Q_ASSERT(origins.size() == after.boards().size());
    const BoardLayout& before = view.state().layout(map.index);
    QList<PileMove> moves;
    Evaluation evaluation;
    for (const Entity* pile : view.lyingOn(map, evaluation)) {
        const QPoint position = pile->place.position;
        const PlacedBoard* board = before.boardAt(position);
        const qsizetype now = board ? origins.indexOf(board - before.boards().constData()) : -1;
        if (now < 0 || pile->isDeck())
            continue;
        order::Move move{{}, {map.index, carriedOver(position, *board, after.boards()[now])}, true};
        for (const Handle member : pile->isPiece() ? QList{pile->handle} : pile->members)
            move.pieces.append(view.entities()[member].id);
        if (move.to.position != position)
            moves.append({position, move});
    }
    return withoutCollisions(moves);
}

} // namespace hexlens
