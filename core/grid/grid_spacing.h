#pragma once

#include <QPoint>

namespace hexlens {

/// Where the cells of a hex or square grid lie, and what pieces snap to.
struct GridSpacing {
    QPoint origin; ///< the centre of cell 0,0
    double dx = 1; ///< from column to column; finite and at least 1
    double dy = 1; ///< from row to row; finite and at least 1
    bool snaps = true;
    bool snapsToEdges = false;
    bool snapsToCorners = false;
};

} // namespace hexlens
