#include "core/vasl/los/pixel_grid.h"

#include <algorithm>

namespace hexlens::los {

Pixel PixelGrid::nearest(QPoint point) const
{
    return (
        *this)[{std::clamp(point.x(), 0, m_size.width() - 1), std::clamp(point.y(), 0, m_size.height() - 1)}];
}

void PixelGrid::fill(const QRect& area, Pixel filling)
{
    const QRect kept = area & rect();
    for (int x = kept.left(); x <= kept.right(); ++x)
        std::ranges::fill(column(x).subspan(kept.top(), kept.height()), filling);
}

void PixelGrid::paste(const PixelGrid& from, const QRect& part, QPoint corner, bool isTurned)
{
    const QPoint pivot = corner + part.bottomRight();
    const auto turned = [&](const QRect& area) { return QRect(pivot - area.bottomRight(), area.size()); };
    const QPoint shift = corner - part.topLeft();
    const QRect taken = part & from.rect() & (isTurned ? turned(rect()) : rect().translated(-shift));
    for (int x = taken.left(); x <= taken.right(); ++x) {
        const std::span<const Pixel> source = from.column(x).subspan(taken.top(), taken.height());
        if (isTurned)
            std::ranges::reverse_copy(source, column(pivot.x() - x).begin() + (pivot.y() - taken.bottom()));
        else
            std::ranges::copy(source, column(x + shift.x()).begin() + (taken.top() + shift.y()));
    }
}

} // namespace hexlens::los
