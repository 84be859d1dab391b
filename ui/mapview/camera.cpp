#include "ui/mapview/camera.h"

#include <algorithm>
#include <cmath>

namespace hexlens {

QTransform Camera::transform() const
{
    // Whole pixels of the screen, or counters would shimmer against the board while panning.
    const QPointF exact = QPointF(m_viewport.width(), m_viewport.height()) / 2 - m_centre * m_zoom;
    const QPointF shift = QPointF((exact * m_pixelRatio).toPoint()) / m_pixelRatio;
    return {m_zoom, 0, 0, m_zoom, shift.x(), shift.y()};
}

void Camera::setLimits(const QRectF& extent)
{
    m_limits = extent;
    centreOn(m_centre);
}

void Camera::centreOn(QPointF onMap)
{
    m_centre = {std::clamp(onMap.x(), m_limits.left(), m_limits.right()),
                std::clamp(onMap.y(), m_limits.top(), m_limits.bottom())};
}

void Camera::zoomAbout(double zoom, QPointF inWidget)
{
    const QPointF fromCentre = inWidget - QPointF(m_viewport.width(), m_viewport.height()) / 2;
    const QPointF fixed = m_centre + fromCentre / m_zoom;
    m_zoom = std::clamp(zoom, smallestZoom, largestZoom);
    centreOn(fixed - fromCentre / m_zoom);
}

double Camera::zoomAfter(int notches) const
{
    constexpr double notchesPerDoubling = 4;
    return std::exp2((std::round(std::log2(m_zoom) * notchesPerDoubling) + notches) / notchesPerDoubling);
}

double Camera::zoomToFit(const QRectF& area) const
{
    constexpr double margin = 12;
    return std::min((m_viewport.width() - margin) / std::max(area.width(), 1.0),
                    (m_viewport.height() - margin) / std::max(area.height(), 1.0));
}

void Camera::fit(const QRectF& area, double mostZoom)
{
    m_zoom = std::clamp(zoomToFit(area), smallestZoom, mostZoom);
    centreOn(area.center());
}

} // namespace hexlens
