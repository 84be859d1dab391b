#include "core/grid/square_grid.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hexlens {

SquareGrid::SquareGrid(const GridSpacing& spacing, Metric metric, std::optional<Numbering> numbering,
                       const GridStyle& style)
    : Grid(style), m_spacing(spacing), m_metric(metric), m_numbering(std::move(numbering))
{
    Q_ASSERT(spacing.dx >= 1 && spacing.dy >= 1);
}

QPoint SquareGrid::snap(QPoint point) const
{
    if (!m_spacing.snaps)
        return point;
    const CellIndex square = squareAt(point);
    if (!m_spacing.snapsToEdges && !m_spacing.snapsToCorners)
        return halfStepPoint(2 * square.column, 2 * square.row);

    // The height is settled first, and decides which points along that line are legal.
    const QPointF offset = offsetBetween(m_spacing.origin, point);
    const qint64 down = java::round(offset.y() / (m_spacing.dy / 2));
    const bool onBorder = isOdd(down);
    const bool midColumnIsLegal = !onBorder || m_spacing.snapsToEdges;
    const bool betweenColumnsIsLegal = onBorder ? m_spacing.snapsToCorners : m_spacing.snapsToEdges;

    if (!betweenColumnsIsLegal)
        return halfStepPoint(2 * square.column, down);
    if (!midColumnIsLegal)
        return halfStepPoint(2 * floorToIndex(offset.x() / m_spacing.dx) + 1, down);
    return halfStepPoint(java::round(offset.x() / (m_spacing.dx / 2)), down);
}

std::optional<GridName> SquareGrid::name(QPoint point) const
{
    if (!m_numbering)
        return std::nullopt;

    // VASSAL rounds the row towards zero, so the row above row 0 shares its name.
    const double rows = offsetBetween(m_spacing.origin, point).y() / m_spacing.dy;
    CellIndex counted{squareAt(point).column, java::truncate(rows + 0.5)};
    if (m_numbering->horizontal.descends)
        counted.column = java::round(m_numbering->area.width() / m_spacing.dx) - counted.column;
    if (m_numbering->vertical.descends)
        counted.row = java::round(m_numbering->area.height() / m_spacing.dy) - counted.row;
    return spellCell(*m_numbering, counted);
}

int SquareGrid::range(QPoint from, QPoint to) const
{
    // VASSAL rounds the distance, not the two ends.
    const QPointF offset = offsetBetween(from, to);
    const qint64 count =
        steps(java::round(offset.x() / m_spacing.dx), java::round(offset.y() / m_spacing.dy));
    return java::truncate(static_cast<double>(count));
}

std::optional<Cell> SquareGrid::cellAt(QPoint point) const
{
    return cell(squareAt(point));
}

QList<Cell> SquareGrid::cellsIn(const QRect& area) const
{
    if (area.isEmpty())
        return {};
    const CellIndex first = squareAt(area.topLeft());
    const CellIndex last = squareAt(QPointF(area.bottomRight()) + QPointF(1, 1));

    QList<Cell> cells;
    for (qint64 column = first.column; column <= last.column && cells.size() < maxCells; ++column) {
        for (qint64 row = first.row; row <= last.row && cells.size() < maxCells; ++row)
            cells.append(cell({column, row}));
    }
    return cells;
}

QList<Cell> SquareGrid::cellsAround(QPoint point, int range) const
{
    const CellIndex middle = squareAt(point);
    const int reach = std::clamp(range, -1, maxRange);

    QList<Cell> cells;
    for (int across = -reach; across <= reach; ++across) {
        for (int down = -reach; down <= reach; ++down) {
            if (steps(across, down) <= reach)
                cells.append(cell({middle.column + across, middle.row + down}));
        }
    }
    return cells;
}

double SquareGrid::pitch() const
{
    return std::min(m_spacing.dx, m_spacing.dy);
}

NamePlace SquareGrid::namePlace() const
{
    // The name hangs from the side that is its top once it is turned.
    switch (style().nameDegrees) {
    case 90: return {.fromCentre = {m_spacing.dx / 2, 0}};
    case 180: return {.fromCentre = {0, m_spacing.dy / 2}};
    case 270: return {.fromCentre = {-m_spacing.dx / 2, 0}};
    default: return {.fromCentre = {0, -m_spacing.dy / 2}};
    }
}

CellIndex SquareGrid::squareAt(QPointF point) const
{
    const QPointF offset = point - QPointF(m_spacing.origin);
    return {java::round(offset.x() / m_spacing.dx), java::round(offset.y() / m_spacing.dy)};
}

/// Counts half cells from the origin: centres are even both ways, and corners odd both ways.
QPoint SquareGrid::halfStepPoint(qint64 across, qint64 down) const
{
    const auto coordinate = [](int origin, qint64 halves, double size) {
        return java::truncate(origin + std::floor(static_cast<double>(halves) * size / 2 + 0.5));
    };
    return {coordinate(m_spacing.origin.x(), across, m_spacing.dx),
            coordinate(m_spacing.origin.y(), down, m_spacing.dy)};
}

qint64 SquareGrid::steps(qint64 across, qint64 down) const
{
    return m_metric == Metric::Manhattan ? std::abs(across) + std::abs(down)
                                         : std::max(std::abs(across), std::abs(down));
}

Cell SquareGrid::cell(CellIndex square) const
{
    const double left = m_spacing.origin.x() + (static_cast<double>(square.column) - 0.5) * m_spacing.dx;
    const double top = m_spacing.origin.y() + (static_cast<double>(square.row) - 0.5) * m_spacing.dy;
    const QRectF box(left, top, m_spacing.dx, m_spacing.dy);
    return {halfStepPoint(2 * square.column, 2 * square.row),
            {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}};
}

} // namespace hexlens
