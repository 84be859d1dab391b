#include "core/grid/region_grid.h"

#include "core/grid/hash_order.h"
#include "core/grid/measure.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace hexlens {

RegionGrid::RegionGrid(QList<Region> regions, bool snaps, const GridStyle& style)
    : Grid(style), m_snaps(snaps)
{
    // VASSAL keeps regions in a hash map by position, whose order breaks ties.
    QHash<QPoint, QString> names;
    QList<QPoint> positions;
    for (Region& region : regions) {
        if (!names.contains(region.position))
            positions.append(region.position);
        names[region.position] = std::move(region.name);
    }
    for (const QPoint position : inJavaHashOrder(positions)) {
        m_indexAt.insert(position, m_regions.size());
        m_regions.append({names.value(position), position});
    }
}

QPoint RegionGrid::snap(QPoint point) const
{
    const Region* region = m_snaps ? nearest(point) : nullptr;
    return region ? region->position : point;
}

std::optional<GridName> RegionGrid::name(QPoint point) const
{
    if (const Region* region = nearest(point))
        return GridName{.text = region->name};
    return std::nullopt;
}

int RegionGrid::range(QPoint from, QPoint to) const
{
    return pixelDistance(from, to);
}

std::optional<Cell> RegionGrid::cellAt(QPoint point) const
{
    if (const Region* region = nearest(point))
        return Cell{.centre = region->position};
    return std::nullopt;
}

QList<Cell> RegionGrid::cellsIn(const QRect& area) const
{
    QList<Cell> cells;
    for (const Region& region : m_regions) {
        if (!area.isEmpty() && area.contains(region.position) && cells.size() < maxCells)
            cells.append({.centre = region.position});
    }
    return cells;
}

QList<Cell> RegionGrid::cellsAround(QPoint /*point*/, int /*range*/) const
{
    return {};
}

double RegionGrid::pitch() const
{
    return 0;
}

NamePlace RegionGrid::namePlace() const
{
    return {.fromCentre = {-1, 6}}; // below the region's dot
}

const Region* RegionGrid::nearest(QPoint point) const
{
    if (const auto exact = m_indexAt.constFind(point); exact != m_indexAt.cend())
        return &m_regions[*exact];
    const auto found = std::ranges::min_element(
        m_regions, {}, [point](const Region& region) { return squaredDistance(point, region.position); });
    return found == m_regions.end() ? nullptr : &*found;
}

} // namespace hexlens
