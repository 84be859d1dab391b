#pragma once

#include "core/render/figure.h"
#include "core/vasl/los/los_map.h"

class QPainter;

namespace hexlens {

/// What line of sight takes each pixel of the boards for, in false colours over the art.
struct GroundLayer {
    enum class Kind : std::uint8_t { Terrain, Elevation };

    struct Key {
        QColor colour;
        QString title;
    };

    Mark mark;
    /// Only what the boards have.
    QList<Key> legend;

    static GroundLayer of(const los::LosMap::Pointer& map, Kind kind);

    /// In as many columns as it needs to be no higher than `room`, whose bottom left corner it takes.
    void paintLegend(QPainter& painter, const QRect& room) const;
};

} // namespace hexlens
