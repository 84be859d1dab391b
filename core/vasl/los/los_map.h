#pragma once

#include "core/base/result.h"
#include "core/vasl/los/exact_map.h"
#include "core/vasl/los/skip_table.h"

#include <memory>

namespace hexlens::los {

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
class LosMap : public HexMap {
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
        std::vector<BoardSheet> sheets{}; ///< without any, the map counts as one upright board
    };

    explicit LosMap(Parts parts);

    const PixelGrid& pixels() const { return m_pixels; }
    const Lattice& lattice() const { return m_lattice; }
    const MapFrame& frame() const { return m_frame; }
    const SkipTable& skipTable() const { return m_skipTable; }
    const ExactMap& exact() const { return *m_exact; }

    /// Off the map, the nearest hex.
    const Hex& hexAt(QPoint point) const;

    /// In any letter case. The board's leading zero may be left out, and the board too where only one has the
    /// hex. `x,y` is a point of the game's map.
    Result<HexId> findHex(const QString& name) const;

private:
    void indexName(HexId hex, const QString& board, const QString& label);
    Result<HexId> hexAtPoint(const QString& text) const;

    Lattice m_lattice;
    PixelGrid m_pixels;
    MapFrame m_frame;
    SkipTable m_skipTable;
    std::unique_ptr<const ExactMap> m_exact;
    QMultiHash<QString, HexId> m_fullNames;
    QMultiHash<QString, HexId> m_shortNames;
};

} // namespace hexlens::los
