#include "core/play/hand/board_change.h"

#include "core/game/state_writer.h"
#include "core/play/placing.h"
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

/// Of several boards with one name, one that keeps its slot is matched first, and the others in their order.
QList<qsizetype> originsByName(const QList<PlacedBoard>& before, const QList<PlacedBoard>& after)
{
    QList<qsizetype> origins(after.size(), -1);
    for (const bool needsSameSlot : {true, false}) {
        for (qsizetype now = 0; now < after.size(); ++now) {
            for (qsizetype old = 0; origins[now] < 0 && old < before.size(); ++old) {
                if (before[old].board->vasl()->choice.name == after[now].board->vasl()->choice.name
                    && !origins.contains(old) && (!needsSameSlot || before[old].slot == after[now].slot))
                    origins[now] = old;
            }
        }
    }
    return origins;
}

} // namespace

void movePiecesWithBoards(Draft& draft, const MapDefinition& map,
                          const std::optional<QList<qsizetype>>& origins)
{
    const BoardLayout& before = draft.before().layout(map.index);
    const std::shared_ptr<const BoardLayout> after = draft.state().layouts.value(map.index);
    const auto isVasls = [](const PlacedBoard& placed) { return placed.board->vasl() != nullptr; };
    if (!std::ranges::all_of(before.boards() + after->boards(), isVasls))
        return;
    const QList<qsizetype> sources = origins.value_or(originsByName(before.boards(), after->boards()));
    Q_ASSERT(sources.size() == after->boards().size());
    for (const Entity* pile : inSavingOrder(draft.before().entities)) {
        if (!pile->liesOnMap() || pile->place.map != map.index || !pile->isRegistered || pile->isDeck()
            || (!pile->isPiece() && pile->members.isEmpty()))
            continue;
        const PlacedBoard* board = before.boardAt(pile->place.position);
        const qsizetype now = board ? sources.indexOf(board - before.boards().constData()) : -1;
        if (now < 0)
            continue;
        // One whose hex is cropped away must stay within reach.
        const QPoint carried = carriedOver(pile->place.position, *board, after->boards()[now]);
        const QPoint position(std::max(std::min(carried.x(), after->size().width() - 1), 0),
                              std::max(std::min(carried.y(), after->size().height() - 1), 0));
        if (position != pile->place.position)
            shiftPile(draft, *pile, position);
    }
}

} // namespace hexlens
