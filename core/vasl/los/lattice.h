#pragma once

#include "core/vasl/los/hex_shape.h"

#include <vector>

namespace hexlens::los {

/// How hexes lie on a board or a whole map.
struct LatticePlan {
    QSize size{1800, 645};
    double pitch = 56.25; ///< from column to column
    double hexHeight = 64.5;
    /// Of the first column, and of the first hex in the columns that begin with a whole hex.
    QPointF firstCentre{0, 32.25};
    /// The other columns are raised: they begin and end with a half hex.
    bool isFirstColumnRaised = false;

    bool operator==(const LatticePlan&) const = default;
};

/// The part of a hex that is well clear of its sides, as offsets from its centre. No other hex reaches in
/// here.
struct HexCore {
    int halfHeight;
    int weightX; ///< of the slanted sides
    int weightY;
    int limit;

    bool holds(int dx, int dy) const { return dy <= halfHeight && dx * weightX + dy * weightY <= limit; }
};

/// One grid of hexes, numbered column by column from the top left.
class Lattice {
public:
    explicit Lattice(const LatticePlan& plan);

    const LatticePlan& plan() const { return m_plan; }
    bool isDeluxe() const { return m_plan.pitch > 168; }
    int columnCount() const { return m_columnCount; }
    int rowCount(int column) const { return m_rowCount + static_cast<int>(isRaised(column)); }
    bool isRaised(int column) const { return (column % 2 == 0) == m_plan.isFirstColumnRaised; }

    const std::vector<HexShape>& shapes() const { return m_shapes; }
    const HexShape& operator[](HexId hex) const { return m_shapes[hex]; }
    HexId idAt(int column, int row) const;
    /// Before any rounding.
    QPointF exactCentre(int column, int row) const;

    /// The hex that a pixel on the map belongs to. In a strip of picture beyond the last hexes, the nearest.
    HexId ownerOf(QPoint pixel) const
    {
        const Strip& strip = m_strips[pixel.x()];
        const int row = m_rowsByY[pixel.y()][static_cast<int>(strip.isRaised)];
        if (!strip.isZigzag && row < strip.rowCount)
            return strip.firstHex + row;
        return ownerAtEdge(pixel, strip.column, row);
    }
    /// For any point, on the map or off it.
    HexId nearestTo(QPointF point) const;
    const HexCore& core() const { return m_core; }
    /// Holds every pixel that can be judged in the hex.
    QRect extentOf(HexId hex) const;

private:
    /// A third of a column's pitch wide: either its body, or the zigzag between it and the next.
    struct Strip {
        int column;
        HexId firstHex;
        int rowCount;
        bool isRaised;
        bool isZigzag;
    };

    HexShape shapeAt(int column, int row) const;
    SideSet offMapSidesAt(int column, int row) const;
    QPointF clamped(QPointF point) const;
    HexId ownerAtEdge(QPoint pixel, int column, int row) const;
    void indexPixels();

    LatticePlan m_plan;
    int m_columnCount;
    int m_rowCount;
    HexCore m_core;
    std::vector<HexId> m_firstHexes;
    std::vector<HexShape> m_shapes;
    std::vector<Strip> m_strips;
    std::vector<std::array<int, 2>> m_rowsByY; ///< in a plain column, and in a raised one
};

} // namespace hexlens::los
