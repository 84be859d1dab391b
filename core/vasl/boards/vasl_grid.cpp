#include "core/vasl/boards/vasl_grid.h"

namespace hexlens {
namespace {

/// Deluxe boards let several stacks stand in one hex.
int stepTowards(int offset, double pitch, int scale)
{
    if (scale <= 0)
        return 0;
    const double step = pitch / 2 / scale;
    return java::round(std::clamp(java::round(offset / step), 1 - scale, scale - 1) * step);
}

} // namespace

VaslGrid::VaslGrid(const DisplayGrid& grid, QPoint cropCorner, double magnification, QString prefix,
                   const GridStyle& style)
    : Grid(style),
      m_grid(grid),
      m_layout({grid.origin(), grid.pitch, grid.height}),
      m_cropCorner(cropCorner),
      m_magnification(magnification),
      m_prefix(std::move(prefix))
{
}

QPoint VaslGrid::toWhole(QPoint point) const
{
    return QPoint(java::round(point.x() / m_magnification), java::round(point.y() / m_magnification))
           + m_cropCorner;
}

QPoint VaslGrid::fromWhole(QPoint point) const
{
    point -= m_cropCorner;
    return {java::round(point.x() * m_magnification), java::round(point.y() * m_magnification)};
}

QPoint VaslGrid::snapWhole(QPoint point) const
{
    QPoint centre = m_layout.centre(m_layout.hexAt(point));
    centre += QPoint(stepTowards(point.x() - centre.x(), m_grid.pitch, m_grid.snapScale),
                     stepTowards(point.y() - centre.y(), m_grid.height, m_grid.snapScale));
    const QPoint side = m_layout.nearestSideOrCentre(point);
    const bool takesSide = (side - point).manhattanLength() < (centre - point).manhattanLength();
    return takesSide && squaredDistance(side, centre) > 2 ? side : centre;
}

QPoint VaslGrid::snap(QPoint point) const
{
    return fromWhole(snapWhole(toWhole(point)));
}

std::optional<GridName> VaslGrid::name(QPoint point) const
{
    const QPoint whole = toWhole(point);
    const HexLabel hex = m_grid.hexAt(whole);
    GridName name{m_prefix + hex.text(), HexLabel::columnName(hex.column), QString::number(hex.row)};
    if (m_layout.nearestSideOrCentre(whole) != whole)
        return name;
    constexpr int nudge = 3;
    for (const QPoint across : {QPoint(nudge, 0), QPoint(0, nudge)}) {
        const HexLabel first = m_grid.hexAt(whole - across);
        const HexLabel second = m_grid.hexAt(whole + across);
        if (first != second) {
            name.text = m_prefix + first.text() + u'/' + second.text();
            break;
        }
    }
    return name;
}

int VaslGrid::range(QPoint from, QPoint to) const
{
    return static_cast<int>(HexLayout::steps(m_layout.hexAt(toWhole(from)), m_layout.hexAt(toWhole(to))));
}

std::optional<Cell> VaslGrid::cellAt(QPoint point) const
{
    return cells({m_layout.hexAt(toWhole(point))}).first();
}

QList<Cell> VaslGrid::cellsIn(const QRect& area) const
{
    if (area.isEmpty())
        return {};
    return cells(m_layout.hexesIn(QRect(toWhole(area.topLeft()), toWhole(area.bottomRight())), maxCells));
}

QList<Cell> VaslGrid::cellsAround(QPoint point, int range) const
{
    return cells(HexLayout::hexesAround(m_layout.hexAt(toWhole(point)), std::clamp(range, -1, maxRange)));
}

QList<Cell> VaslGrid::cells(const QList<CellIndex>& hexes) const
{
    QList<Cell> found;
    found.reserve(hexes.size());
    for (const CellIndex hex : hexes) {
        QList<QPointF> outline = m_layout.outline(hex);
        for (QPointF& corner : outline)
            corner = (corner - m_cropCorner) * m_magnification;
        found.append({fromWhole(m_layout.centre(hex)), std::move(outline)});
    }
    return found;
}

} // namespace hexlens
