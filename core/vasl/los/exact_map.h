#pragma once

#include "core/vasl/los/hex_map.h"

#include <QVarLengthArray>

namespace hexlens::los {

class LosMap;

/// One finished board, whole and upright, and its place on the map.
struct BoardSheet {
    QString name;
    Lattice lattice;
    PixelGrid pixels;
    std::vector<HexFacts> facts; ///< one for each hex of the lattice
    QRect crop;                  ///< in its own pixels
    QRect area;                  ///< of that crop, on the map
    bool isReversed = false;
};

/// A node of the grid on which every hex centre and vertex has whole coordinates: x counts half hexsides, and
/// y half hex heights.
using Node = QPoint;

constexpr std::array<Node, sideCount> toCorner{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
constexpr std::array<Node, sideCount> toNeighbour{{{0, -2}, {3, -1}, {3, 1}, {0, 2}, {-3, 1}, {-3, -1}}};

/// The map as the exact thread reads it. All its hexes have one symmetric shape, and take their pixels from
/// their own upright boards, so nothing here depends on how a board is turned, cropped or placed. The map's
/// hexes keep their ids, and those that a crop has cut off follow them.
class ExactMap : public HexMap {
public:
    /// From node to node, in the points of the hexes' shapes. Four of those make about a standard pixel.
    static constexpr QPoint nodeStep{76, 132};
    static constexpr int pointsPerPixel = 4;

    /// A hex on one of the boards that it lies on.
    struct Share {
        const BoardSheet* sheet;
        HexId own;       ///< in the sheet's lattice
        QPointF centre;  ///< in the sheet's pixels
        QPointF perNode; ///< the sheet's pixels from node to node, negative if it is reversed

        QPointF pointAt(QPointF nodesFromCentre) const
        {
            return centre + QPointF(nodesFromCentre.x() * perNode.x(), nodesFromCentre.y() * perNode.y());
        }
    };

    /// What lies under a hex.
    struct Ground {
        Node node;
        QVarLengthArray<Share, 2> shares{}; ///< in an order that no layout changes
        int inertLevel = INT_MAX;           ///< no rule acts on its pixels for a line at least this high
        bool hasInherent = true;            ///< some of its pixels may be of inherent terrain
    };

    /// The map needs its hexes, pixels and skip table.
    ExactMap(const LosMap& map, std::shared_ptr<const TerrainTable> table, std::vector<BoardSheet> sheets);
    ~ExactMap() = default;
    Q_DISABLE_COPY_MOVE(ExactMap)

    const Ground& groundOf(const Hex& hex) const { return m_grounds[hex.id]; }
    /// Null if no hex has its centre there.
    const Hex* hexAt(Node centre) const
    {
        const HexId id = idAt(centre);
        return id == noHex ? nullptr : &hex(id);
    }
    /// From a point of the hexes' shapes to the map's LOS pixels.
    QPointF toMap(QPointF point) const
    {
        return m_origin + QPointF(point.x() * m_scale.x(), point.y() * m_scale.y());
    }

private:
    /// The nodes of hex centres, one cell for each.
    static QPoint cellOf(Node centre) { return {centre.x() / 3, centre.y() >> 1}; }
    std::size_t indexOf(QPoint cell) const
    {
        return static_cast<std::size_t>(cell.x() - m_cells.left()) * m_cells.height() + cell.y()
               - m_cells.top();
    }
    HexId idAt(Node centre) const
    {
        return m_cells.contains(cellOf(centre)) ? m_ids[indexOf(cellOf(centre))] : noHex;
    }
    void indexNodes();
    void addShares(const LosMap& map);
    void summarise(Ground& ground, const Hex& hex, const LosMap& map) const;

    std::vector<BoardSheet> m_sheets;
    std::vector<Ground> m_grounds;
    QRect m_cells;
    std::vector<HexId> m_ids;
    QPointF m_origin;
    QPointF m_scale;
};

} // namespace hexlens::los
