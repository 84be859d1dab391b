#include "core/grid/hex_layout.h"

#include <algorithm>
#include <cstdlib>

namespace hexlens {
namespace {

/// How far rows have drifted from a straight diagonal by this column: half of it, rounded down.
constexpr qint64 rowDrift(qint64 column)
{
    return column >> 1;
}

/// Which of the stripes that are half a pitch wide holds the offset; stripe 0 is centred on 0.
qint64 halfPitchStripe(double offset, double pitch)
{
    return floorToIndex((offset + pitch / 4) * 2 / pitch);
}

double nearestPixel(float coordinate)
{
    return java::round(coordinate);
}

} // namespace

QPoint HexLayout::centre(CellIndex hex) const
{
    const double drop = isOdd(hex.column) ? std::trunc(m_spacing.dy / 2) : 0;
    return {java::truncate(m_spacing.dx * static_cast<double>(hex.column) + m_spacing.origin.x()),
            java::truncate(m_spacing.dy * static_cast<double>(hex.row) + drop + m_spacing.origin.y())};
}

QList<QPointF> HexLayout::outline(CellIndex hex) const
{
    const double third = m_spacing.dx / 3;
    const double half = m_spacing.dy / 2;
    const double x = m_spacing.origin.x() + m_spacing.dx * static_cast<double>(hex.column);
    const double y =
        m_spacing.origin.y() + m_spacing.dy * static_cast<double>(hex.row) + (isOdd(hex.column) ? half : 0);
    return {{x - 2 * third, y}, {x - third, y - half}, {x + third, y - half},
            {x + 2 * third, y}, {x + third, y + half}, {x - third, y + half}};
}

CellIndex HexLayout::brickAt(QPoint point) const
{
    const QPointF offset = offsetBetween(m_spacing.origin, point);
    const qint64 column = java::round(offset.x() / m_spacing.dx);
    const double drop = isOdd(column) ? m_spacing.dy / 2 : 0;
    return {column, java::round((offset.y() - drop) / m_spacing.dy)};
}

CellIndex HexLayout::hexAt(QPoint point) const
{
    // This finds the point's brick without `brickAt`, which rounds otherwise on the joints.
    const QPointF offset = offsetBetween(m_spacing.origin, point);
    const qint64 column = floorToIndex((offset.x() + m_spacing.dx / 2) / m_spacing.dx);
    const double lift = isOdd(column) ? 0 : m_spacing.dy / 2;
    const CellIndex brick{column, floorToIndex((offset.y() + lift) / m_spacing.dy)};
    if (covers(brick, point))
        return brick;

    // Hexes overlap by a pixel: left wins over right, and upper over lower.
    const qint64 upperRow = isOdd(column) ? brick.row : brick.row - 1;
    for (const qint64 besideColumn : {column - 1, column + 1}) {
        for (const qint64 row : {upperRow, upperRow + 1}) {
            if (covers({besideColumn, row}, point))
                return {besideColumn, row};
        }
    }
    return brick;
}

/// VASSAL's hex has its corners on whole pixels, found in single precision, and is stretched by
/// one pixel to the right and down. Its left and top borders belong to it.
bool HexLayout::covers(CellIndex hex, QPoint point) const
{
    const QPoint middle = centre(hex);
    const auto x = static_cast<float>(middle.x());
    const auto y = static_cast<float>(middle.y());
    const float radius = 2 * static_cast<float>(m_spacing.dx) / 3;
    const float halfHeight = static_cast<float>(m_spacing.dy) / 2;

    const double top = nearestPixel(y - halfHeight);
    const double bottom = nearestPixel(y + halfHeight) + 1;
    if (point.y() < top || point.y() >= bottom)
        return false;

    const double waist = nearestPixel(y);
    const double fromWaist = std::abs(point.y() - waist);
    const double slopeHeight = std::max(1.0, point.y() < waist ? waist - top : bottom - waist);
    const auto border = [&](float reach) {
        const double tip = nearestPixel(x + reach);
        return tip + (nearestPixel(x + reach / 2) - tip) * fromWaist / slopeHeight;
    };
    return point.x() >= border(-radius) && point.x() < border(radius) + 1;
}

QPoint HexLayout::nearestSideOrCentre(QPoint point) const
{
    const double dx = m_spacing.dx;
    const double dy = m_spacing.dy;
    const QPointF offset = offsetBetween(m_spacing.origin, point);

    // Odd stripes run between the columns, through the slanted sides.
    const qint64 across = halfPitchStripe(offset.x(), dx);
    const qint64 down = isOdd(across) ? floorToIndex(offset.y() * 2 / dy) : halfPitchStripe(offset.y(), dy);
    const double drop = isOdd(across) ? std::trunc(dy / 4) : 0;
    return {java::truncate(dx / 2 * static_cast<double>(across) + m_spacing.origin.x()),
            java::truncate(dy / 2 * static_cast<double>(down) + drop + m_spacing.origin.y())};
}

QPoint HexLayout::nearestCornerOrCentre(QPoint point) const
{
    const double dx = m_spacing.dx;
    const double third = dx / 3;
    const QPointF offset = offsetBetween(m_spacing.origin, point);

    const qint64 down = halfPitchStripe(offset.y(), m_spacing.dy);
    const double shift = isOdd(down) ? third : 0;
    // Towards zero, as in VASSAL: left of the origin, points snap one place too far right.
    const double across = std::trunc(std::floor(offset.x() + third + shift) * 3 / (2 * dx));
    return {java::truncate(2 * dx / 3 * across - std::trunc(shift) + m_spacing.origin.x()),
            java::truncate(m_spacing.dy / 2 * static_cast<double>(down) + m_spacing.origin.y())};
}

QList<CellIndex> HexLayout::hexesIn(const QRectF& area, qsizetype limit) const
{
    const QRectF local = area.translated(-QPointF(m_spacing.origin));
    const qint64 firstColumn = floorToIndex(local.left() / m_spacing.dx + 1.0 / 3);
    const qint64 lastColumn = floorToIndex(local.right() / m_spacing.dx + 2.0 / 3);

    QList<CellIndex> hexes;
    for (qint64 column = firstColumn; column <= lastColumn && hexes.size() < limit; ++column) {
        const double lift = isOdd(column) ? 0 : 0.5;
        const qint64 firstRow = floorToIndex(local.top() / m_spacing.dy + lift);
        const qint64 lastRow = floorToIndex(local.bottom() / m_spacing.dy + lift);
        for (qint64 row = firstRow; row <= lastRow && hexes.size() < limit; ++row)
            hexes.append({column, row});
    }
    return hexes;
}

QList<CellIndex> HexLayout::hexesAround(CellIndex middle, int range)
{
    QList<CellIndex> hexes;
    for (int across = -range; across <= range; ++across) {
        const qint64 column = middle.column + across;
        const qint64 diagonalRow = middle.row - rowDrift(middle.column) + rowDrift(column);
        for (int down = -range - std::min(across, 0); down <= range - std::max(across, 0); ++down)
            hexes.append({column, diagonalRow + down});
    }
    return hexes;
}

qint64 HexLayout::steps(CellIndex from, CellIndex to)
{
    const qint64 across = to.column - from.column;
    const qint64 down = (to.row - rowDrift(to.column)) - (from.row - rowDrift(from.column));
    return std::max({std::abs(across), std::abs(down), std::abs(across + down)});
}

} // namespace hexlens
