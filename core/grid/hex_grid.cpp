#include "core/grid/hex_grid.h"

#include <algorithm>
#include <utility>

namespace hexlens {

HexGrid::HexGrid(const GridSpacing& spacing, Orientation orientation, std::optional<Numbering> numbering,
                 const GridStyle& style)
    : Grid(style), m_layout(spacing), m_orientation(orientation), m_numbering(std::move(numbering))
{
    Q_ASSERT(spacing.dx >= 1 && spacing.dy >= 1);
}

QPoint HexGrid::snap(QPoint point) const
{
    return m_layout.spacing().snaps ? turned(snapUpright(turned(point))) : point;
}

QPoint HexGrid::snapUpright(QPoint point) const
{
    const GridSpacing& spacing = m_layout.spacing();
    const QPoint centre = m_layout.centre(m_layout.hexAt(point));
    if (!spacing.snapsToEdges && !spacing.snapsToCorners)
        return centre;

    const QPoint side = m_layout.nearestSideOrCentre(point);
    const QPoint corner = m_layout.nearestCornerOrCentre(point);
    const bool sideIsNearer = squaredDistance(point, side) < squaredDistance(point, corner);
    const bool takesSide = spacing.snapsToEdges && (sideIsNearer || !spacing.snapsToCorners);
    const QPoint target = takesSide ? side : corner;
    // Their rounding can miss the centre by a pixel each way, which would split a stack.
    return squaredDistance(target, centre) <= 2 ? centre : target;
}

std::optional<GridName> HexGrid::name(QPoint point) const
{
    if (!m_numbering)
        return std::nullopt;
    return spellCell(*m_numbering, count(m_layout.brickAt(turned(point)), *m_numbering));
}

CellIndex HexGrid::count(CellIndex hex, const Numbering& numbering) const
{
    // Descent goes by the board's axes. VASSAL divides the width by dy and the height by dx, which
    // suits only sideways grids; modules make up for it in their offsets.
    const QPoint last = turned(QPoint(java::round(numbering.area.width() / m_layout.spacing().dy),
                                      java::round(numbering.area.height() / m_layout.spacing().dx)));
    const bool isSideways = m_orientation == Orientation::Sideways;
    const bool columnsDescend = (isSideways ? numbering.vertical : numbering.horizontal).descends;
    const bool rowsDescend = (isSideways ? numbering.horizontal : numbering.vertical).descends;

    const qint64 column = columnsDescend ? last.x() - hex.column : hex.column;
    qint64 row = numbering.stagger && isOdd(hex.column) ? hex.row + 1 : hex.row;
    if (rowsDescend)
        row = last.y() - row;
    if (numbering.oblique)
        row += numbering.stagger ? column / 2 : 1 - column / 2;
    return {column, row};
}

int HexGrid::range(QPoint from, QPoint to) const
{
    const auto brickOf = [this](QPoint point) { return m_layout.brickAt(turned(snap(point))); };
    return java::truncate(static_cast<double>(HexLayout::steps(brickOf(from), brickOf(to))));
}

std::optional<Cell> HexGrid::cellAt(QPoint point) const
{
    return cell(m_layout.hexAt(turned(point)));
}

QList<Cell> HexGrid::cellsIn(const QRect& area) const
{
    if (area.isEmpty())
        return {};
    const QRectF upright(QPointF(turned(area.topLeft())),
                         QPointF(turned(area.bottomRight())) + QPointF(1, 1));
    return cells(m_layout.hexesIn(upright, maxCells));
}

QList<Cell> HexGrid::cellsAround(QPoint point, int range) const
{
    return cells(HexLayout::hexesAround(m_layout.hexAt(turned(point)), std::clamp(range, -1, maxRange)));
}

double HexGrid::pitch() const
{
    return m_layout.spacing().dy;
}

NamePlace HexGrid::namePlace() const
{
    if (m_orientation == Orientation::Sideways || style().nameDegrees != 0)
        return {.isCentred = true};
    return {.fromCentre = {0, -m_layout.spacing().dy / 2}};
}

Cell HexGrid::cell(CellIndex hex) const
{
    QList<QPointF> outline = m_layout.outline(hex);
    for (QPointF& corner : outline)
        corner = turned(corner);
    return {turned(m_layout.centre(hex)), std::move(outline)};
}

QList<Cell> HexGrid::cells(const QList<CellIndex>& hexes) const
{
    QList<Cell> result;
    result.reserve(hexes.size());
    for (const CellIndex hex : hexes)
        result.append(cell(hex));
    return result;
}

} // namespace hexlens
