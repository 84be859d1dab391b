#pragma once

#include "core/vasl/los/hex_facts.h"

#include <memory>

namespace hexlens::los {

constexpr int noHillock = -1;

// NOLINTNEXTLINE(misc-multiple-inheritance): two plain records, which the rules read as one
struct Hex : HexShape, HexFacts {
    QString name{};          ///< as players say it: `C3`, or `04C3` on a map of several boards
    int hillock = noHillock; ///< the same for all hexes of one hillock
};

/// The hexes of a map, as the rules read them.
class HexMap {
public:
    const TerrainTable& table() const { return *m_table; }
    const Terrain& terrain(TerrainCode code) const { return (*m_table)[code]; }

    const std::vector<Hex>& hexes() const { return m_hexes; }
    const Hex& hex(HexId id) const { return m_hexes[id]; }
    /// Null at the map's edge, and for `noSide`.
    const Hex* neighbour(const Hex& hex, int side) const
    {
        return side == noSide || hex.neighbours[side] == noHex ? nullptr : &m_hexes[hex.neighbours[side]];
    }
    const Terrain& centreTerrain(const Hex& hex) const { return terrain(hex.base.terrain); }
    bool hasHillocks() const { return m_hasHillocks; }
    /// False where there is no LOS data.
    bool knows(const Hex& hex) const { return m_table->knows(hex.base.terrain); }

protected:
    explicit HexMap(std::shared_ptr<const TerrainTable> table) : m_table(std::move(table)) {}

    /// Takes the hexes, in the order of their ids, and groups their hillocks.
    void setHexes(std::vector<Hex> hexes);

private:
    std::shared_ptr<const TerrainTable> m_table;
    std::vector<Hex> m_hexes;
    bool m_hasHillocks = false;
};

} // namespace hexlens::los
