#pragma once

#include "core/render/bands.h"

namespace hexlens {

/// A picture of the map as the window last showed it. Panning scrolls it, and paints only what comes into
/// view.
class KeptPicture {
public:
    struct View {
        QTransform toWidget;
        QSize size;
        double pixelRatio;

        QRectF mapArea(const QRect& inWidget) const { return toWidget.inverted().mapRect(QRectF(inWidget)); }
    };
    struct Painting {
        ImageStore* images;
        ScenePainter::Patience patience;
        QColor background;
        BandPainting::Draw draw;
    };

    /// Makes it hold an area of the widget.
    void update(const View& view, const QRect& inWidget, const Painting& painting);
    /// What it shows has changed.
    void spoil() { m_isSpoilt = true; }
    bool isSpoilt() const { return m_isSpoilt; }
    /// At its own zoom, pixel for pixel. The painter is in map pixels.
    void show(QPainter& painter) const;
    /// In a band of another picture, at any zoom.
    void show(ScenePainter& band) const { band.paintRoughly(m_pixels, mapArea()); }

    QRectF mapArea() const;
    /// The sprites that were not ready.
    const QList<Sprite>& missing() const { return m_missing; }

private:
    /// Moves what still serves into place, and returns the pixels that are left to paint.
    QRegion scrollBy(QPoint pixels);

    QImage m_pixels;
    QRect m_area; ///< of the map at `m_zoom`, before the pixel ratio
    double m_zoom = 1;
    double m_pixelRatio = 1;
    ScenePainter::Patience m_patience = ScenePainter::Patience::DrawsReady;
    bool m_isSpoilt = true;
    QList<Sprite> m_missing;
    QRegion m_wanting; ///< the pixels that were painted while some were missing
};

} // namespace hexlens
