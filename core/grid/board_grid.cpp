#include "core/grid/board_grid.h"

#include "core/grid/measure.h"

#include <utility>

namespace hexlens {

BoardGrid::BoardGrid(std::shared_ptr<const Grid> background, QList<Zone> zones)
    : m_background(std::move(background)), m_zones(std::move(zones))
{
    for (const Zone& zone : std::as_const(m_zones))
        m_zoneBounds.append(zone.bounds());
}

const Zone* BoardGrid::zoneAt(QPoint point) const
{
    for (qsizetype index = 0; index < m_zones.size(); ++index) {
        if (m_zoneBounds[index].contains(point) && m_zones[index].contains(point))
            return &m_zones[index];
    }
    return nullptr;
}

const Grid* BoardGrid::gridAt(QPoint point) const
{
    const Zone* zone = zoneAt(point);
    return zone ? zone->grid.get() : background();
}

QPoint BoardGrid::snap(QPoint point) const
{
    const Grid* grid = gridAt(point);
    return grid ? grid->snap(point) : point;
}

int BoardGrid::range(QPoint from, QPoint to) const
{
    const Zone* zone = zoneAt(from);
    const Grid* grid = zone && zone->grid && zone == zoneAt(to) ? zone->grid.get() : background();
    return grid ? grid->range(from, to) : pixelDistance(from, to);
}

QList<QPoint> BoardGrid::neighbours(QPoint point) const
{
    const Grid* grid = gridAt(point);
    if (grid == nullptr)
        return {};
    const std::optional<Cell> own = grid->cellAt(point);
    if (!own)
        return {};

    QList<QPoint> centres;
    for (const Cell& cell : grid->cellsAround(point, 1)) {
        if (cell.centre != own->centre)
            centres.append(cell.centre);
    }
    return centres;
}

} // namespace hexlens
