#pragma once

#include "core/grid/grid.h"
#include "core/grid/zone.h"

#include <memory>

namespace hexlens {

/// A board's zones, and the grid that applies outside them. Either may be absent.
class BoardGrid {
public:
    BoardGrid() = default;
    BoardGrid(std::shared_ptr<const Grid> background, QList<Zone> zones);

    const Grid* background() const { return m_background.get(); }
    const QList<Zone>& zones() const { return m_zones; }

    /// The first zone that contains the point, or null.
    const Zone* zoneAt(QPoint point) const;
    /// The grid that rules at the point, or null. A zone without a grid hides the background.
    const Grid* gridAt(QPoint point) const;

    /// The result may lie outside the point's zone, and outside the board.
    QPoint snap(QPoint point) const;
    /// By a zone's grid if both ends are in that zone, else by the background, else in pixels.
    int range(QPoint from, QPoint to) const;
    /// The centres of the adjacent cells of the point's grid, wherever they lie.
    QList<QPoint> neighbours(QPoint point) const;

private:
    std::shared_ptr<const Grid> m_background;
    QList<Zone> m_zones;
    QList<QRect> m_zoneBounds;
};

} // namespace hexlens
