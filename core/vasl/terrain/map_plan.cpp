#include "core/vasl/terrain/map_plan.h"

#include "core/vasl/terrain/board_ground.h"
#include "core/vasl/terrain/los_data.h"

#include <cmath>

namespace hexlens::los {
namespace {

/// "a" and "b" boards are a pixel wider than their 16 columns.
constexpr double widePitch = 56.3125;
constexpr double standardPitch = 56.25;
/// A crop's edge is rounded to a pixel.
constexpr double cropSlack = 1.5;

bool hasUsableGrid(const BoardArchive& board)
{
    const DisplayGrid& grid = board.grid;
    return grid.pitch >= 16 && grid.pitch <= 1000 && grid.height >= grid.pitch
           && grid.height <= 1.5 * grid.pitch;
}

/// The centre of the hex of a lattice that is about nearest to a point, even beyond its edges.
QPointF centreNear(const LatticePlan& plan, QPointF point)
{
    const double column = std::round((point.x() - plan.firstCentre.x()) / plan.pitch);
    const bool isRaised = (std::fmod(column, 2) == 0) == plan.isFirstColumnRaised;
    const double top = plan.firstCentre.y() - (isRaised ? plan.hexHeight / 2 : 0);
    return {plan.firstCentre.x() + column * plan.pitch,
            top + std::round((point.y() - top) / plan.hexHeight) * plan.hexHeight};
}

/// On the map, a hex centre of the board's leftmost column.
QPointF cornerCentre(const Placement& placement)
{
    const LatticePlan own = ownPlanOf(*placement.board->archive);
    const QPointF inside = placement.area.topLeft() + QPointF(own.pitch / 4, own.hexHeight / 4);
    return placement.toMap(centreNear(own, placement.toBoard(inside)));
}

LatticePlan latticeFrom(const Placement& placement, QSize size)
{
    const DisplayGrid& grid = placement.board->archive->grid;
    const QPoint shift = placement.area.topLeft() - placement.board->crop.topLeft();
    const double pitch = grid.pitch == widePitch ? standardPitch : grid.pitch;
    LatticePlan plan = planThrough(cornerCentre(placement), size, pitch, grid.height, {cropSlack, cropSlack});
    const QPointF own = ownPlanOf(*placement.board->archive).firstCentre;
    if (!placement.isReversed && shift.x() == 0 && placement.area.left() == 0)
        plan.firstCentre.setX(own.x());
    if (!placement.isReversed && shift.y() == 0 && placement.area.top() == 0)
        plan.firstCentre.setY(own.y());
    return plan;
}

void fitToLattice(Placement& placement, const MapPlan& plan)
{
    const BoardArchive& board = *placement.board->archive;
    if (!hasUsableGrid(board)) {
        placement.misfit =
            Tr::tr("hexes of %1 × %2 pixels cannot be.").arg(board.grid.pitch).arg(board.grid.height);
        return;
    }
    if (placement.board->choice.magnification != plan.frame.magnification
        || std::abs(board.grid.pitch - plan.lattice.pitch) > 0.5
        || std::abs(board.grid.height - plan.lattice.hexHeight) > 0.5) {
        placement.misfit = Tr::tr("the board's hexes are not the size of the first board's.");
        return;
    }
    const QPointF centre = cornerCentre(placement);
    const QPointF offset = centreNear(plan.lattice, centre) - centre;
    if (offset.manhattanLength() > plan.lattice.pitch / 4)
        placement.misfit = Tr::tr("the board's hexes do not line up with the first board's.");
    else if (placement.area.left() > 0)
        placement.area.translate(static_cast<int>(offset.x()), 0);
}

} // namespace

QPointF Placement::toMap(QPointF onBoard) const
{
    const QPointF inCrop = onBoard - board->crop.topLeft();
    return area.topLeft() + (isReversed ? QPointF(area.width(), area.height()) - inCrop : inCrop);
}

QPointF Placement::toBoard(QPointF onMap) const
{
    const QPointF inArea = onMap - area.topLeft();
    return board->crop.topLeft() + (isReversed ? QPointF(area.width(), area.height()) - inArea : inArea);
}

Result<MapPlan> MapPlan::of(const BoardLayout& layout)
{
    QList<PlacedBoard> boards = layout.boards();
    boards.removeIf([](const PlacedBoard& placed) { return !placed.board->vasl(); });
    if (boards.isEmpty())
        return fail(Tr::tr("The map has no VASL board, and so no line of sight."));
    const auto rankOf = [](const PlacedBoard& placed) {
        const BoardArchive& board = *placed.board->vasl()->archive;
        return std::tuple(hasUsableGrid(board), board.hasLosData(), !board.isSpacer());
    };
    const qsizetype first = std::ranges::max_element(std::as_const(boards), {}, rankOf) - boards.cbegin();

    MapPlan plan{{},
                 {{layout.padding().width(), layout.padding().height()},
                  boards[first].board->vasl()->choice.magnification},
                 {}};
    QSize size(1, 1);
    for (const PlacedBoard& placed : std::as_const(boards)) {
        const VaslBoard::Pointer& board = placed.board->vasl();
        const QPoint corner =
            (QPointF(placed.bounds.topLeft() - plan.frame.origin) / plan.frame.magnification).toPoint();
        const bool isToScale = board->choice.magnification == plan.frame.magnification;
        const QRect area(corner,
                         isToScale ? board->crop.size() : placed.bounds.size() / plan.frame.magnification);
        plan.placements.append({board, area, placed.isReversed});
        size = size.expandedTo({area.right() + 1, area.bottom() + 1});
    }
    if (qint64{size.width()} * size.height() > LosData::mostPixels)
        return fail(Tr::tr("A map of %1 × %2 pixels is too large for line of sight.")
                        .arg(size.width())
                        .arg(size.height()));

    const Placement& model = plan.placements.at(first);
    plan.lattice = hasUsableGrid(*model.board->archive) ? latticeFrom(model, size) : LatticePlan{size};
    for (Placement& placement : plan.placements)
        fitToLattice(placement, plan);
    return plan;
}

} // namespace hexlens::los
