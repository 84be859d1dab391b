#pragma once

#include "core/grid/grid.h"
#include "core/grid/measure.h"

#include <QSize>
#include <QString>

namespace hexlens {

/// How a module names the cells of a hex or square grid.
struct Numbering {
    struct Axis {
        bool letters = false;
        int offset = 1;
        int leading = 1; ///< numbers are padded with zeros to one digit more than this
        bool descends = false;
    };

    Axis horizontal{}; ///< spells the column, even on a sideways grid
    Axis vertical{};   ///< spells the row
    bool columnFirst = true;
    QString separator{};
    bool stagger = true;  ///< hexes only: odd columns count one row further
    bool oblique = false; ///< hexes only: rows run along a diagonal, which `stagger` chooses
    QString format{};
    QSize area{}; ///< of the board or the zone's bounds; descending axes count from its far side
};

/// Adds the offsets to a column and row that the grid has counted, and spells them.
GridName spellCell(const Numbering& numbering, CellIndex counted);

} // namespace hexlens
