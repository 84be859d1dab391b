#pragma once

#include "core/base/xml.h"
#include "core/grid/board_grid.h"

namespace hexlens {

/// The grid of a `Board` element. Descending numbers count from the far side, so the size matters.
BoardGrid readBoardGrid(const Element& board, QSize size);

} // namespace hexlens
