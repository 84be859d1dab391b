#pragma once

#include "core/grid/grid_spacing.h"
#include "core/grid/measure.h"

#include <QList>
#include <QRectF>

namespace hexlens {

/// The geometry of flat-topped hexes whose odd columns lie half a row lower.
///
/// VASSAL rounds each kind of point in its own way. Pieces stack only on equal positions, so
/// the order of the operations here matters to the last pixel.
class HexLayout {
public:
    explicit HexLayout(const GridSpacing& spacing) : m_spacing(spacing) {}

    const GridSpacing& spacing() const { return m_spacing; }

    QPoint centre(CellIndex hex) const;
    /// The six corners, unrounded so that neighbours share them.
    QList<QPointF> outline(CellIndex hex) const;

    /// Treats hexes as bricks in a wall, as names and ranges do. Near a corner that is a neighbour.
    CellIndex brickAt(QPoint point) const;
    CellIndex hexAt(QPoint point) const;

    QPoint nearestSideOrCentre(QPoint point) const;
    QPoint nearestCornerOrCentre(QPoint point) const;

    /// The hexes whose bounding boxes touch the area, up to a limit.
    QList<CellIndex> hexesIn(const QRectF& area, qsizetype limit) const;
    static QList<CellIndex> hexesAround(CellIndex middle, int range);
    static qint64 steps(CellIndex from, CellIndex to);

private:
    bool covers(CellIndex hex, QPoint point) const;

    GridSpacing m_spacing;
};

} // namespace hexlens
