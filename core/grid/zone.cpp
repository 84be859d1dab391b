#include "core/grid/zone.h"

#include "core/base/java.h"
#include "core/grid/measure.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace hexlens {
namespace {

bool edgePassesRightOf(QPoint point, QPoint upper, QPoint lower)
{
    if (upper.y() > lower.y())
        std::swap(upper, lower);
    if (point.y() < upper.y() || point.y() >= lower.y())
        return false;
    // Dividing first rounds as Java does, which decides points that lie on a slanted edge.
    const QPointF edge = offsetBetween(upper, lower);
    const QPointF offset = offsetBetween(upper, point);
    return offset.x() < offset.y() / edge.y() * edge.x();
}

/// The least and the greatest coordinate, held close enough for their difference to fit an int.
std::pair<int, int> outlineExtent(const QList<QPoint>& outline, int (*coordinate)(QPoint))
{
    constexpr int farthest = std::numeric_limits<int>::max() / 2;
    const auto [least, greatest] = std::ranges::minmax(outline, {}, coordinate);
    return {std::clamp(coordinate(least), -farthest, farthest),
            std::clamp(coordinate(greatest), -farthest, farthest)};
}

} // namespace

bool Zone::contains(QPoint point) const
{
    if (outline.isEmpty())
        return false;
    bool isInside = false;
    QPoint previous = outline.last();
    for (const QPoint corner : outline) {
        if (edgePassesRightOf(point, previous, corner))
            isInside = !isInside;
        previous = corner;
    }
    return isInside;
}

QRect Zone::bounds() const
{
    if (outline.isEmpty())
        return {};
    const auto [left, right] = outlineExtent(outline, [](QPoint corner) { return corner.x(); });
    const auto [top, bottom] = outlineExtent(outline, [](QPoint corner) { return corner.y(); });
    return {left, top, right - left, bottom - top};
}

QList<QPoint> parseZonePath(QStringView path)
{
    QList<QPoint> outline;
    for (const QStringView pair : path.split(u';')) {
        const QList<QStringView> parts = pair.split(u',');
        if (parts.size() < 2)
            continue;
        const std::optional<int> x = java::parseInt(java::trim(parts[0]));
        const std::optional<int> y = java::parseInt(java::trim(parts[1]));
        if (x && y)
            outline.append({*x, *y});
    }
    return outline;
}

} // namespace hexlens
