#pragma once

#include "core/module/board_layout.h"
#include "core/vasl/los/los_map.h"

namespace hexlens::los {

/// Where one board lies among the LOS pixels.
struct Placement {
    VaslBoard::Pointer board;
    QRect area; ///< of its crop
    bool isReversed;
    QString misfit{}; ///< why its hexes are not those of the map

    /// Between the whole, upright board and the map. These are for hex centres, which lie between pixels.
    QPointF toMap(QPointF onBoard) const;
    QPointF toBoard(QPointF onMap) const;
};

/// One hex grid for the whole map, and the boards' places on it.
struct MapPlan {
    LatticePlan lattice;
    MapFrame frame;
    QList<Placement> placements;

    /// The first board with LOS data sets the grid. Fails if there is no VASL board, or the map is too large.
    static Result<MapPlan> of(const BoardLayout& layout);
};

} // namespace hexlens::los
