#include "core/grid/hash_order.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <span>

namespace hexlens {
namespace {

/// `Point.hashCode`, folded once more as the map does, in a table whose size is a power of two.
std::size_t javaBucket(QPoint point, std::size_t tableSize)
{
    const auto bitsOf = [](double coordinate) { return std::bit_cast<std::uint64_t>(coordinate); };
    const std::uint64_t mixed = bitsOf(point.x()) ^ (bitsOf(point.y()) * 31);
    const auto hash = static_cast<std::uint32_t>(mixed ^ (mixed >> 32));
    return (hash ^ (hash >> 16)) & (tableSize - 1);
}

/// The table doubles when it is over three quarters full and, while small, when a bucket is crowded.
std::size_t javaTableSize(std::span<const QPoint> points)
{
    constexpr std::size_t largeTable = 64;
    constexpr int fullBucket = 8;

    std::size_t size = 16;
    for (std::size_t count = 1; count <= points.size(); ++count) {
        const auto sharesBucket = [&](QPoint other) {
            return javaBucket(other, size) == javaBucket(points[count - 1], size);
        };
        if (size < largeTable && std::ranges::count_if(points.first(count), sharesBucket) > fullBucket)
            size *= 2;
        if (count > size / 4 * 3)
            size *= 2;
    }
    return size;
}

} // namespace

QList<QPoint> inJavaHashOrder(const QList<QPoint>& points)
{
    const std::size_t tableSize =
        javaTableSize({points.constData(), static_cast<std::size_t>(points.size())});
    std::multimap<std::size_t, QPoint> byBucket; // keeps the order within a bucket, as Java does
    for (const QPoint point : points)
        byBucket.emplace(javaBucket(point, tableSize), point);

    QList<QPoint> ordered;
    for (const auto& [bucket, point] : byBucket)
        ordered.append(point);
    return ordered;
}

} // namespace hexlens
