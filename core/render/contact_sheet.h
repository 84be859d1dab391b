#pragma once

#include "core/render/paint.h"

namespace hexlens {

constexpr QColor contactSheetPaper(246, 245, 240);

/// Cells of one size, in rows from the top left.
struct SheetCells {
    QSize cell;
    int columns;

    QSize sizeFor(int count) const
    {
        return {columns * cell.width(), (count + columns - 1) / columns * cell.height()};
    }
    QPoint cornerOf(int index) const
    {
        return {index % columns * cell.width(), index / columns * cell.height()};
    }
};

/// The pieces in rows, each with its name under it.
Result<QImage> renderContactSheet(const GameView& view, const QList<Handle>& pieces, ImageStore& images);

} // namespace hexlens
