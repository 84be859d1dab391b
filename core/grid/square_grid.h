#pragma once

#include "core/grid/grid.h"
#include "core/grid/grid_spacing.h"
#include "core/grid/numbering.h"

#include <cstdint>

namespace hexlens {

class SquareGrid final : public Grid {
public:
    enum class Metric : std::uint8_t {
        Chebyshev, ///< a diagonal step counts 1
        Manhattan, ///< a diagonal step counts 2
    };

    SquareGrid(const GridSpacing& spacing, Metric metric, std::optional<Numbering> numbering,
               const GridStyle& style);

    QPoint snap(QPoint point) const override;
    bool snaps() const override { return m_spacing.snaps; }
    std::optional<GridName> name(QPoint point) const override;
    int range(QPoint from, QPoint to) const override;

    std::optional<Cell> cellAt(QPoint point) const override;
    QList<Cell> cellsIn(const QRect& area) const override;
    QList<Cell> cellsAround(QPoint point, int range) const override;
    double pitch() const override;
    NamePlace namePlace() const override;

private:
    CellIndex squareAt(QPointF point) const;
    QPoint halfStepPoint(qint64 across, qint64 down) const;
    qint64 steps(qint64 across, qint64 down) const;
    Cell cell(CellIndex square) const;

    GridSpacing m_spacing;
    Metric m_metric;
    std::optional<Numbering> m_numbering;
};

} // namespace hexlens
