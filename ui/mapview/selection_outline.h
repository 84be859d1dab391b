#pragma once

#include "core/render/scene.h"
#include "ui/mapview/camera.h"

namespace hexlens {

/// Outlines the selected pieces that are in view. The painter works in the widget's pixels.
void paintSelection(QPainter& painter, const Scene& scene, const QList<PieceId>& selection,
                    const Camera& camera);

} // namespace hexlens
