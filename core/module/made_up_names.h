#pragma once

#include "core/module/board_layout.h"

namespace hexlens {

/// Names for the hexes or squares of a grid that the module has not numbered: `c3r5` is in the third column
/// and the fifth row of its board. VASSAL does not know them, so they must never enter a log.
class MadeUpNames {
public:
    /// None for a grid that has names of its own, or that is so fine that it only lines pieces up.
    static std::optional<MadeUpNames> of(const PlacedBoard& placed, const Grid* grid);

    /// Without its zone and its board.
    QString shortNameOf(const Cell& cell) const;
    QString nameOf(const Cell& cell, const Zone* zone) const;

private:
    QSizeF m_step;
    QPoint m_slot;
};

/// None where the module has a name for the cell, and where there is no cell.
std::optional<QString> madeUpNameAt(const BoardLayout& layout, QPoint point);

} // namespace hexlens
