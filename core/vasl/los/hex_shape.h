#pragma once

#include <QRect>

#include <array>
#include <bit>
#include <cstdint>

namespace hexlens::los {

/// Sides run clockwise from 0 in the north. Side i runs from vertex i to vertex i + 1.
constexpr int sideCount = 6;
/// In place of a side: the hex's centre, or no side at all.
constexpr int noSide = -1;

constexpr int turnedSide(int side, int steps)
{
    return (side + steps + sideCount) % sideCount;
}

constexpr int oppositeSide(int side)
{
    return turnedSide(side, 3);
}

class SideSet {
public:
    bool has(int side) const { return side != noSide && (m_bits & (1U << side)) != 0; }
    bool isEmpty() const { return m_bits == 0; }
    int count() const { return std::popcount(m_bits); }
    /// The first of them, clockwise from a side.
    int firstFrom(int side) const
    {
        const unsigned twice = m_bits | static_cast<unsigned>(m_bits) << 6U;
        return isEmpty() ? noSide : turnedSide(side, std::countr_zero(twice >> static_cast<unsigned>(side)));
    }
    int lowest() const { return firstFrom(0); }
    void add(int side) { m_bits |= static_cast<std::uint8_t>(1U << side); }
    void add(SideSet others) { m_bits |= others.m_bits; }
    void remove(int side) { m_bits &= static_cast<std::uint8_t>(~(1U << side)); }
    /// The same sides of a hex that is turned by 180°.
    SideSet opposite() const
    {
        SideSet turned;
        turned.m_bits = static_cast<std::uint8_t>((m_bits << 3U | m_bits >> 3U) & 0x3FU);
        return turned;
    }

    bool operator==(const SideSet&) const = default;

private:
    std::uint8_t m_bits = 0;
};

inline std::int64_t squaredDistance(QPoint a, QPoint b)
{
    const std::int64_t dx = a.x() - b.x();
    const std::int64_t dy = a.y() - b.y();
    return dx * dx + dy * dy;
}

/// A flat-topped hexagon, from its top left corner clockwise.
struct Outline {
    std::array<QPoint, sideCount> corners;

    /// Its left and top edges are in, its right and bottom edges out.
    bool contains(QPoint point) const
    {
        if (point.y() < corners[0].y() || point.y() >= corners[3].y())
            return false;
        if (point.y() < corners[2].y())
            return isLeftOf(point, corners[1], corners[2]) && !isLeftOf(point, corners[0], corners[5]);
        return isLeftOf(point, corners[2], corners[3]) && !isLeftOf(point, corners[5], corners[4]);
    }

    /// Of the pixels that it contains.
    QRect bounds() const
    {
        return {QPoint(corners[5].x(), corners[0].y()), QPoint(corners[2].x() - 1, corners[3].y() - 1)};
    }
    /// Each corner moved outward, by `pixels` in x and in y.
    Outline grown(int pixels) const;
    /// The edges that a segment touches.
    SideSet crossedBy(QPoint from, QPoint to) const;

    bool operator==(const Outline&) const = default;

private:
    static bool isLeftOf(QPoint point, QPoint top, QPoint bottom)
    {
        return (point.x() - top.x()) * (bottom.y() - top.y())
               < (point.y() - top.y()) * (bottom.x() - top.x());
    }
};

/// A hex's index on its map.
using HexId = int;
constexpr HexId noHex = -1;

/// Where a hex lies. Every point is rounded as VASL rounds it, since one pixel can decide a line.
struct HexShape {
    HexId id = noHex;
    int column = 0;
    int row = 0;
    int slant = 0; ///< the row, counted along the hex grain that falls to the right
    QPoint centre{};
    Outline reach{};    ///< a little more than the hex: a line that is in here is in the hex
    Outline border{};   ///< its own pixels
    Outline vertices{}; ///< where bypass lines are aimed
    std::array<QPoint, sideCount> samples{}; ///< just inside the middle of each side
    std::array<HexId, sideCount> neighbours{};
    SideSet offMapSides{};

    int rangeTo(const HexShape& other) const
    {
        const int across = other.column - column;
        const int down = other.slant - slant;
        return (std::abs(across) + std::abs(down) + std::abs(across + down)) / 2;
    }

    /// The side whose sample point is nearest, or `noSide` if the centre is. Of two, it is the first
    /// clockwise from `firstSide`.
    int nearestLocation(QPoint point, int firstSide = 0) const;
    /// The side that faces a hex, or `noSide` if that is no neighbour.
    int sideFacing(HexId other) const;
};

} // namespace hexlens::los
