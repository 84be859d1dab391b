#pragma once

#include "core/base/java.h"

#include <QPoint>

#include <cmath>

/// Arithmetic that the grids share. It is done in doubles or 64 bits, so that no input overflows.
namespace hexlens {

/// A cell's place counted from the origin, before any numbering. Both parts fit about 32 bits.
struct CellIndex {
    qint64 column = 0;
    qint64 row = 0;
};

constexpr bool isOdd(qint64 number)
{
    return number % 2 != 0;
}

/// Rounds down, and saturates at 32 bits.
inline qint64 floorToIndex(double value)
{
    return java::truncate(std::floor(value));
}

inline QPointF offsetBetween(QPoint from, QPoint to)
{
    return QPointF(to) - QPointF(from);
}

inline double squaredDistance(QPoint from, QPoint to)
{
    const QPointF offset = offsetBetween(from, to);
    return QPointF::dotProduct(offset, offset);
}

inline int pixelDistance(QPoint from, QPoint to)
{
    return java::round(std::sqrt(squaredDistance(from, to)));
}

} // namespace hexlens
