#pragma once

#include <QTransform>

namespace hexlens {

/// Which part of a map a widget shows.
class Camera {
public:
    static constexpr double smallestZoom = 1.0 / 64;
    static constexpr double largestZoom = 8;

    double zoom() const { return m_zoom; }
    QPointF centre() const { return m_centre; }
    /// From map pixels to the widget's.
    QTransform transform() const;
    QPointF toMap(QPointF inWidget) const { return transform().inverted().map(inWidget); }
    QRectF visibleArea() const { return transform().inverted().mapRect(QRectF(QPointF(), m_viewport)); }

    void setViewport(QSizeF size) { m_viewport = size; }
    void setPixelRatio(double ratio) { m_pixelRatio = ratio; }
    /// The centre stays within this, so the map cannot be lost from sight.
    void setLimits(const QRectF& extent);

    void centreOn(QPointF onMap);
    void panBy(QPointF inWidget) { centreOn(m_centre + inWidget / m_zoom); }
    /// Keeps the map still under that point of the widget.
    void zoomAbout(double zoom, QPointF inWidget);
    /// The zoom that is some notches of the wheel away. Notches land on fixed levels, 100% among them.
    double zoomAfter(int notches) const;
    double zoomToFit(const QRectF& area) const;
    void fit(const QRectF& area, double mostZoom);

private:
    QSizeF m_viewport{1, 1};
    QRectF m_limits;
    QPointF m_centre;
    double m_zoom = 1;
    double m_pixelRatio = 1;
};

} // namespace hexlens
