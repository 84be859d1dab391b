#pragma once

#include "core/vasl/los/terrain.h"

#include <QRect>

#include <memory>
#include <vector>

namespace hexlens::los {

/// The terrain that a piece's picture shows, in the map's LOS pixels.
class TerrainPatch {
public:
    using Pointer = std::shared_ptr<const TerrainPatch>;

    explicit TerrainPatch(const QRect& area, std::optional<TerrainCode> filling = {})
        : m_area(area), m_codes(static_cast<std::size_t>(area.width()) * area.height(), filling)
    {
    }

    const QRect& area() const { return m_area; }
    /// None where the board shows through.
    std::optional<TerrainCode> at(QPoint point) const
    {
        return m_area.contains(point) ? m_codes[indexOf(point)] : std::nullopt;
    }
    void set(QPoint point, std::optional<TerrainCode> code) { m_codes[indexOf(point)] = code; }

private:
    std::size_t indexOf(QPoint point) const
    {
        return static_cast<std::size_t>(point.y() - m_area.top()) * m_area.width() + point.x()
               - m_area.left();
    }

    QRect m_area;
    std::vector<std::optional<TerrainCode>> m_codes;
};

} // namespace hexlens::los
