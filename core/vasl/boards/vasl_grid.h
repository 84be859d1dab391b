#pragma once

#include "core/grid/grid.h"
#include "core/grid/hex_layout.h"
#include "core/vasl/boards/display_grid.h"

namespace hexlens {

/// A VASL board's hexes, in the pixels of the board as it is cropped and magnified.
class VaslGrid final : public Grid {
public:
    /// `prefix` goes before every name.
    VaslGrid(const DisplayGrid& grid, QPoint cropCorner, double magnification, QString prefix,
             const GridStyle& style);

    QPoint snap(QPoint point) const override;
    bool snaps() const override { return true; }
    std::optional<GridName> name(QPoint point) const override;
    int range(QPoint from, QPoint to) const override;

    std::optional<Cell> cellAt(QPoint point) const override;
    QList<Cell> cellsIn(const QRect& area) const override;
    QList<Cell> cellsAround(QPoint point, int range) const override;
    double pitch() const override { return m_grid.height * m_magnification; }
    NamePlace namePlace() const override { return {.fromCentre = {0, -pitch() / 2}}; }

private:
    QPoint toWhole(QPoint point) const;
    QPoint fromWhole(QPoint point) const;
    QPoint snapWhole(QPoint point) const;
    QList<Cell> cells(const QList<CellIndex>& hexes) const;

    DisplayGrid m_grid;
    HexLayout m_layout;
    QPoint m_cropCorner;
    double m_magnification;
    QString m_prefix;
};

} // namespace hexlens
