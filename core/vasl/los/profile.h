#pragma once

#include "core/vasl/los/end.h"

namespace hexlens::los {

/// The ground under a line, as seen from the side. Heights are in levels.
struct Profile {
    struct Point {
        QPoint pixel;
        double along; ///< from 0 at the source to 1 at the target
        HexId hex;
        TerrainCode terrain;
        int ground;
        double top; ///< of the terrain, or of smoke
        bool hasSmoke;
    };

    double fromHeight;
    double toHeight;
    std::vector<Point> points;
};

Profile profileOf(const Battlefield& field, const End& from, const End& to);

} // namespace hexlens::los
