#include "core/vasl/los/hex_shape.h"

namespace hexlens::los {
namespace {

/// Which side of the line from `a` to `b` the point is on: -1, 0 or 1.
int orientation(QPoint a, QPoint b, QPoint point)
{
    const std::int64_t cross =
        std::int64_t{b.x() - a.x()} * (point.y() - a.y()) - std::int64_t{b.y() - a.y()} * (point.x() - a.x());
    return static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
}

bool rangesMeet(int a, int b, int c, int d)
{
    return std::max(std::min(a, b), std::min(c, d)) <= std::min(std::max(a, b), std::max(c, d));
}

} // namespace

Outline Outline::grown(int pixels) const
{
    static constexpr std::array<QPoint, sideCount> outward{
        {{-1, -1}, {1, -1}, {1, 0}, {1, 1}, {-1, 1}, {-1, 0}}};
    Outline larger = *this;
    for (int i = 0; i < sideCount; ++i)
        larger.corners[i] += outward[i] * pixels;
    return larger;
}

SideSet Outline::crossedBy(QPoint from, QPoint to) const
{
    SideSet crossed;
    int before = orientation(from, to, corners[0]);
    for (int side = 0; side < sideCount; ++side) {
        const QPoint a = corners[side];
        const QPoint b = corners[turnedSide(side, 1)];
        const int after = orientation(from, to, b);
        if (before * after <= 0 && orientation(a, b, from) * orientation(a, b, to) <= 0
            && rangesMeet(a.x(), b.x(), from.x(), to.x()) && rangesMeet(a.y(), b.y(), from.y(), to.y()))
            crossed.add(side);
        before = after;
    }
    return crossed;
}

int HexShape::nearestLocation(QPoint point, int firstSide) const
{
    int nearest = noSide;
    std::int64_t least = squaredDistance(point, centre);
    for (int side = 0; side < sideCount; ++side) {
        const std::int64_t distance = squaredDistance(point, samples[side]);
        const bool winsTie =
            distance == least && nearest != noSide && nearest < firstSide && side >= firstSide;
        if ((distance < least || winsTie) && !offMapSides.has(side)) {
            least = distance;
            nearest = side;
        }
    }
    return nearest;
}

int HexShape::sideFacing(HexId other) const
{
    for (int side = 0; side < sideCount; ++side) {
        if (neighbours[side] == other)
            return side;
    }
    return noSide;
}

} // namespace hexlens::los
