#pragma once

#include "core/vasl/los/battlefield.h"
#include "core/vasl/terrain/colour_table.h"

#include <QImage>

namespace hexlens::los {

/// A piece as it is drawn, in map pixels.
struct PiecePicture {
    QImage image{};
    QPoint corner{}; ///< from the piece's position
};

/// Reads terrain from the pictures of draggable overlays. The map and the colours must outlive it.
class PieceTerrain {
public:
    PieceTerrain(const LosMap& map, const ColourTable& colours) : m_map(&map), m_colours(&colours) {}

    /// Where the picture lies in LOS pixels, with the piece's position at `point`.
    QRect areaOf(const PiecePicture& picture, QPoint point) const;
    /// What the colours say, for a piece whose entry names this terrain. Null if they show no terrain at all.
    TerrainPatch::Pointer read(const PiecePicture& picture, QPoint point, const Terrain& named) const;
    /// One terrain wherever the picture covers the board, but for within `spared`. Null if that is nowhere.
    TerrainPatch::Pointer cover(const PiecePicture& picture, QPoint point, TerrainCode terrain,
                                const Outline* spared = nullptr) const;
    /// Whether it only draws open terrain, such as a road or shellholes, on open ground of the same level.
    bool changesNothing(const PiecePicture& picture, QPoint point) const;

private:
    /// Calls `visit` with each LOS pixel that the picture covers, and its colour's meaning.
    template <typename Visit>
    void forEachCovered(const PiecePicture& picture, QPoint point, Visit visit) const;

    const LosMap* m_map;
    const ColourTable* m_colours;
};

} // namespace hexlens::los
