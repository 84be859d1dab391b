#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// Draws the lines and names that the module asks for, or the overlays in their place.
void paintGrids(QPainter& painter, const PlacedBoard& placed, const QRectF& area, const Overlays& overlays);

} // namespace hexlens
