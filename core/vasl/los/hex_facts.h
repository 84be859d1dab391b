#pragma once

#include "core/vasl/los/lattice.h"
#include "core/vasl/los/pixel_grid.h"

#include <QStringList>

namespace hexlens::los {

enum class LocationKind : std::uint8_t {
    Base,
    Upper,
    Roof,
    Cellar,
    Bridge,
    Under, ///< below a bridge that is the hex's own terrain
    Entrenched,
    Crest,
    Bypass,
    Imagined, ///< open ground above or below what the hex has, as VASL's level keys offer it
};

/// A place in a hex where a unit can be.
struct Location {
    LocationKind kind = LocationKind::Base;
    int level = 0; ///< above the hex's base level. A roof is kept at the next whole level
    TerrainCode terrain = 0;
    bool isDepression = false;

    bool isHighRoof() const { return kind == LocationKind::Roof && level != 1; }
    /// As players count it: 1.5 for the roof of a building with one upper floor.
    double shownLevel() const { return isHighRoof() ? level - 0.5 : level; }

    bool operator==(const Location&) const = default;
};

/// What a board says of a hex, and no pixel shows.
struct HexNotes {
    QString board{}; ///< goes before the label on a map of several boards
    QString label{}; ///< such as `C3`; empty where there is no board
    bool hasStairway = false;
    SideSet slopes{};
    SideSet embankments{};
    SideSet partialOrchards{};
    /// From an overlay, which may mark a building's height by a few pixels that the centre misses.
    std::optional<TerrainCode> givenTerrain{};
    /// What the floors of a gutted factory were, and still are where it has a stairway.
    std::optional<TerrainCode> floorTerrain{};
    SideSet deirLips{};
    /// A transformation has made the building one storey high.
    bool isLowered = false;
    bool keepsRoof = false;

    bool operator==(const HexNotes&) const = default;
};

struct HexFacts : HexNotes {
    int baseLevel = 0;
    Location base{};
    QList<Location> stack{};                         ///< lowest first, with the base
    std::optional<int> bridgeLevel{};                ///< of the road, if a bridge lies in the hex
    int roadLevel = 1;                               ///< where a bridge or a crest would be
    std::array<TerrainCode, sideCount> sideGround{}; ///< of the six bypass locations
    std::array<std::optional<TerrainCode>, sideCount> sideTerrain{}; ///< wall, hedge, cliff and the like
    SideSet depressionSides{};
    SideSet cliffs{};

    /// The same hex on a board that is turned by 180°.
    HexFacts turned() const;

    bool operator==(const HexFacts&) const = default;
};

/// Reads hexes from finished pixels.
class HexReader {
public:
    /// All three must outlive it.
    HexReader(const TerrainTable& table, const Lattice& lattice, const PixelGrid& pixels);

    /// One for each of the lattice's hexes, as there is one of `notes`.
    std::vector<HexFacts> readAll(const std::vector<HexNotes>& notes) const;
    /// A hex by itself, without the walls and hedges that only its neighbours find.
    HexFacts read(const HexShape& shape, const HexNotes& notes) const;

private:
    const Terrain& terrainAt(QPoint point) const { return (*m_table)[m_pixels->nearest(point).terrain]; }
    const Terrain& centreTerrain(const HexShape& shape) const;
    void readFloors(const HexShape& shape, const Terrain& building, HexFacts& facts) const;
    void readSide(const HexShape& shape, int side, HexFacts& facts) const;
    QPoint gapPoint(const HexShape& shape, int side) const;
    std::uint8_t soughtInBox(const HexShape& shape) const;
    void readSpreadTerrain(const HexShape& shape, HexFacts& facts) const;
    void addBridge(const HexShape& shape, TerrainCode bridge, HexFacts& facts) const;
    int roadLevel(const HexShape& shape, const HexFacts& facts) const;

    const TerrainTable* m_table;
    const Lattice* m_lattice;
    const PixelGrid* m_pixels;
    std::array<std::uint8_t, TerrainTable::codeCount> m_sought{}; ///< bits for inherent terrain and bridges
};

/// Lets a hex record the wall or hedge that its neighbour records on their common side.
void adoptSideTerrain(HexFacts& hex, int side, const HexFacts& neighbour, const TerrainTable& table);

} // namespace hexlens::los
