#pragma once

#include "core/base/result.h"
#include "core/vasl/los/hex_facts.h"
#include "core/vasl/los/skip_table.h"

#include <memory>

namespace hexlens::los {

constexpr int noHillock = -1;

// NOLINTNEXTLINE(misc-multiple-inheritance): two plain records, which the rules read as one
struct Hex : HexShape, HexFacts {
    QString name{};          ///< as players say it: `C3`, or `04C3` on a map of several boards
    int hillock = noHillock; ///< the same for all hexes of one hillock
};

/// Where the LOS pixels lie among the pixels of the game's map, which has a margin and may be magnified.
struct MapFrame {
    QPoint origin{};
    double magnification = 1;

    QPoint toLos(QPoint onMap) const;
    QPoint toMap(QPoint inLos) const;
    QRect toMap(const QRect& inLos) const { return {toMap(inLos.topLeft()), inLos.size() * magnification}; }
};

/// A second name of a hex that two boards share.
struct HexAlias {
    HexId hex;
    QString board;
    QString label;
};

/// All that line of sight needs of the boards. It never changes, so any number of threads may read it.
class LosMap {
public:
    using Pointer = std::shared_ptr<const LosMap>;

    struct Parts {
        std::shared_ptr<const TerrainTable> table;
        Lattice lattice;
        PixelGrid pixels;
        std::vector<HexFacts> facts; ///< one for each hex of the lattice
        QList<HexAlias> aliases{};
        bool namesBoards = false;
        MapFrame frame{};
    };

    explicit LosMap(Parts parts);

    const TerrainTable& table() const { return *m_table; }
    const Terrain& terrain(TerrainCode code) const { return (*m_table)[code]; }
    const PixelGrid& pixels() const { return m_pixels; }
    const Lattice& lattice() const { return m_lattice; }
    const MapFrame& frame() const { return m_frame; }
    const SkipTable& skipTable() const { return m_skipTable; }

    const std::vector<Hex>& hexes() const { return m_hexes; }
    const Hex& hex(HexId id) const { return m_hexes[id]; }
    /// Off the map, the nearest hex.
    const Hex& hexAt(QPoint point) const;
    /// Null at the map's edge, and for `noSide`.
    const Hex* neighbour(const Hex& hex, int side) const
    {
        return side == noSide || hex.neighbours[side] == noHex ? nullptr : &m_hexes[hex.neighbours[side]];
    }
    const Terrain& centreTerrain(const Hex& hex) const { return terrain(hex.base.terrain); }
    bool hasHillocks() const { return m_hasHillocks; }
    /// False on a board that has no LOS data.
    bool knows(const Hex& hex) const { return m_table->knows(hex.base.terrain); }

    /// In any letter case. The board's leading zero may be left out, and the board too where only one has the
    /// hex. `x,y` is a point of the game's map.
    Result<HexId> findHex(const QString& name) const;

private:
    void indexName(HexId hex, const QString& board, const QString& label);
    Result<HexId> hexAtPoint(const QString& text) const;
    void groupHillocks();

    std::shared_ptr<const TerrainTable> m_table;
    Lattice m_lattice;
    PixelGrid m_pixels;
    MapFrame m_frame;
    SkipTable m_skipTable;
    std::vector<Hex> m_hexes;
    bool m_hasHillocks = false;
    QMultiHash<QString, HexId> m_fullNames;
    QMultiHash<QString, HexId> m_shortNames;
};

} // namespace hexlens::los
