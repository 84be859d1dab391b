#pragma once

#include "core/vasl/los/terrain.h"

#include <QRect>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

namespace hexlens::los {

/// Laid out as in a board's LOS data.
struct Pixel {
    std::int8_t level; ///< of the ground
    TerrainCode terrain;

    bool operator==(Pixel other) const
    {
        return std::bit_cast<std::uint16_t>(*this) == std::bit_cast<std::uint16_t>(other);
    }
};

/// Visits each kind of pixel that is among them at least once. It is quick over stretches of one kind.
template <typename Visit>
void forEachKind(std::span<const Pixel> pixels, Visit visit)
{
    constexpr std::size_t stretch = 8;
    std::size_t at = 0;
    for (; at + stretch < pixels.size(); at += stretch) {
        if (std::memcmp(&pixels[at], &pixels[at + 1], stretch * sizeof(Pixel)) != 0)
            std::ranges::for_each(pixels.subspan(at, stretch), visit);
    }
    std::ranges::for_each(pixels.subspan(at), visit);
}

/// Terrain and ground level for each pixel, column by column.
class PixelGrid {
public:
    PixelGrid() = default;
    PixelGrid(QSize size, Pixel filling)
        : m_size(size), m_pixels(static_cast<std::size_t>(size.width()) * size.height(), filling)
    {
    }

    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    bool contains(QPoint point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < m_size.width() && point.y() < m_size.height();
    }

    Pixel operator[](QPoint point) const { return m_pixels[offsetOf(point.x()) + point.y()]; }
    Pixel& operator[](QPoint point) { return m_pixels[offsetOf(point.x()) + point.y()]; }
    /// Off the grid, the nearest pixel on it.
    Pixel nearest(QPoint point) const;

    std::span<const Pixel> column(int x) const { return all().subspan(offsetOf(x), m_size.height()); }
    std::span<Pixel> column(int x) { return all().subspan(offsetOf(x), m_size.height()); }
    std::span<const Pixel> all() const { return m_pixels; }
    std::span<Pixel> all() { return m_pixels; }

    void fill(const QRect& area, Pixel filling);
    /// Puts the `part` of another grid at `corner`, if need be turned by 180°. What lies off either is left.
    void paste(const PixelGrid& from, const QRect& part, QPoint corner, bool isTurned);

    bool operator==(const PixelGrid&) const = default;

private:
    std::size_t offsetOf(int x) const { return static_cast<std::size_t>(x) * m_size.height(); }

    QSize m_size{0, 0};
    std::vector<Pixel> m_pixels;
};

} // namespace hexlens::los
