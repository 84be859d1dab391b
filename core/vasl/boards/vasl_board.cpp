#include "core/vasl/boards/vasl_board.h"

#include "core/base/java.h"

namespace hexlens {

QSize VaslBoard::sizeOnMap() const
{
    return QSize(java::round(crop.width() * choice.magnification),
                 java::round(crop.height() * choice.magnification))
        .expandedTo({1, 1});
}

CropLimits CropLimits::of(const BoardChoice& choice, const BoardArchive& board)
{
    const DisplayGrid& grid = board.grid;
    const QRect& crop = choice.crop;
    const int right = crop.x() + crop.width();
    const int bottom = crop.y() + crop.height();
    const bool cutsRight = crop.width() != BoardChoice::wholeLength && right < board.size.width();
    const auto columnAt = [&](int x) { return (x - grid.origin().x()) / grid.pitch; };
    const auto isBetweenCentres = [&](int x) {
        return std::abs(columnAt(x) - std::round(columnAt(x))) > 0.25;
    };

    CropLimits limits;
    limits.hasFullHexes =
        (crop.x() > 0 && isBetweenCentres(crop.x())) || (cutsRight && isBetweenCentres(right));
    const double widening = limits.hasFullHexes ? 0.5 : 0;
    if (crop.x() > 0)
        limits.firstColumn = java::round(columnAt(crop.x()) + widening);
    if (cutsRight)
        limits.lastColumn = java::round(columnAt(right) - widening);
    if (crop.y() > 0)
        limits.firstRow = java::round((crop.y() - grid.origin().y()) / grid.height + 1.5);
    if (crop.height() != BoardChoice::wholeLength && bottom < board.size.height())
        limits.lastRow = java::round((bottom - grid.origin().y()) / grid.height + 0.5);
    return limits;
}

QRect CropLimits::rectangle(const BoardArchive& board) const
{
    const DisplayGrid& grid = board.grid;
    const int widening = hasFullHexes ? java::truncate(grid.pitch / 2) : 0;
    const int halfHeight = java::truncate(grid.height / 2);
    const int left = firstColumn ? std::max(grid.centre({*firstColumn, 1}).x() - widening, 0) : 0;
    const int top = firstRow ? std::max(grid.centre({0, *firstRow}).y() - halfHeight, 0) : 0;
    const int right = lastColumn ? grid.centre({*lastColumn, 1}).x() + widening : board.size.width();
    const int bottom = lastRow ? grid.centre({0, *lastRow}).y() + halfHeight : board.size.height();
    const auto length = [](int start, int end, int whole) {
        return start == 0 && end >= whole ? BoardChoice::wholeLength
                                          : std::max(std::min(end, whole) - start, 0);
    };
    return {left, top, length(left, right, board.size.width()), length(top, bottom, board.size.height())};
}

} // namespace hexlens
