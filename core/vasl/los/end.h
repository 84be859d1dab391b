#pragma once

#include "core/vasl/los/battlefield.h"

namespace hexlens::los {

/// One end of a line of sight: a location, and the point at which the thread is held.
struct End {
    HexId hex = noHex;
    Location location{};
    int side = noSide;   ///< the hexside that is bypassed
    int vertex = noSide; ///< one of that side's two: `side`, or the next

    bool isBypass() const { return side != noSide; }
    bool operator==(const End&) const = default;
};

End baseEnd(const HexMap& map, HexId hex);
End bypassEnd(const HexMap& map, HexId hex, int side, int vertex);
/// In the points of the map's shapes: on a `LosMap`, LOS pixels.
QPoint aimOf(const HexMap& map, const End& end);
/// Its height above level 0, as players count it, on the overlays that lie there.
double heightOf(const Battlefield& field, const End& end);
/// The terrain of its location, or of an overlay that covers the hex's ground.
TerrainCode terrainOf(const Battlefield& field, const End& end);

/// The base location or the bypass vertex that is nearest to a point in LOS pixels.
End nearestEnd(const LosMap& map, QPoint point);
/// The top floor below the roof.
End topFloorEnd(const LosMap& map, HexId hex);
/// The next location up or down. Past the hex's own there is open ground, from level -3 to 10, as in VASL.
/// At the last, and at a vertex, it is the same end.
End endAbove(const Battlefield& field, const End& end);
End endBelow(const Battlefield& field, const End& end);
/// The location at a level above the hex's base, which may be an imagined one. None past -3 and 10.
std::optional<End> endAtLevel(const Battlefield& field, HexId hex, double level);

} // namespace hexlens::los
