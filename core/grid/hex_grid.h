#pragma once

#include "core/grid/grid.h"
#include "core/grid/grid_spacing.h"
#include "core/grid/hex_layout.h"
#include "core/grid/numbering.h"

#include <cstdint>

namespace hexlens {

class HexGrid final : public Grid {
public:
    enum class Orientation : std::uint8_t {
        Upright,  ///< flat tops, in columns
        Sideways, ///< pointed tops: x and y change places, in the spacing too
    };

    HexGrid(const GridSpacing& spacing, Orientation orientation, std::optional<Numbering> numbering,
            const GridStyle& style);

    QPoint snap(QPoint point) const override;
    bool snaps() const override { return m_layout.spacing().snaps; }
    std::optional<GridName> name(QPoint point) const override;
    int range(QPoint from, QPoint to) const override;

    std::optional<Cell> cellAt(QPoint point) const override;
    QList<Cell> cellsIn(const QRect& area) const override;
    QList<Cell> cellsAround(QPoint point, int range) const override;
    double pitch() const override;
    NamePlace namePlace() const override;

private:
    /// From the board to the upright layout, or back.
    template <typename Geometry>
    Geometry turned(const Geometry& geometry) const
    {
        return m_orientation == Orientation::Sideways ? geometry.transposed() : geometry;
    }

    QPoint snapUpright(QPoint point) const;
    CellIndex count(CellIndex hex, const Numbering& numbering) const;
    Cell cell(CellIndex hex) const;
    QList<Cell> cells(const QList<CellIndex>& hexes) const;

    HexLayout m_layout;
    Orientation m_orientation;
    std::optional<Numbering> m_numbering;
};

} // namespace hexlens
