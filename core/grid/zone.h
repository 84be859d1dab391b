#pragma once

#include "core/grid/grid.h"

#include <QString>

#include <memory>

namespace hexlens {

/// A named part of a board.
struct Zone {
    QString name;
    QList<QPoint> outline;
    QString format{};
    std::shared_ptr<const Grid> grid{}; ///< its own, the board's background grid, or none

    /// The even-odd rule of `java.awt.Polygon`: left and top borders are inside, the others outside.
    bool contains(QPoint point) const;
    /// As Java measures it: the rightmost and lowest corners lie just outside.
    QRect bounds() const;
};

/// Reads `x,y;x,y;…`, and skips what is not a point.
QList<QPoint> parseZonePath(QStringView path);

} // namespace hexlens
