#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// One picture, painted in bands by as many threads as there are cores. The caller's thread paints too, so it
/// never waits for one that has not begun.
struct BandPainting {
    /// Paints all that touches an area of the map. Several threads call it at once.
    using Draw = std::function<void(ScenePainter& scene, QPainter& painter, const QRectF& area)>;

    QTransform toImage; ///< from the map, and before the pixel ratio
    double pixelRatio;
    ImageStore* images;
    ScenePainter::Patience patience;
    QColor background;
    Draw draw;

    /// The image is RGB32, and `region` is in its own pixels. Returns the sprites that were not ready.
    QList<Sprite> paint(QImage& image, const QRegion& region) const;
};

} // namespace hexlens
