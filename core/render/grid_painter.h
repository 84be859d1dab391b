#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// Draws the lines and names that the module asks for, or the overlays in their place.
void paintGrids(QPainter& painter, const PlacedBoard& placed, const QRectF& area, const Overlays& overlays);

/// Whether they would take much of a frame, when that area is in view at that scale.
bool areGridsCostly(const Scene& scene, const QRectF& area, double scale, const Overlays& overlays);

} // namespace hexlens
