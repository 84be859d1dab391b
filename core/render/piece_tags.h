#pragma once

#include "core/render/paint.h"

namespace hexlens {

/// Writes the tags of each pile's pieces on it, top piece first, and the name of the hex that it covers.
/// The text keeps its size at any zoom.
void paintPieceTags(QPainter& painter, const Scene& scene, const QRect& area);

} // namespace hexlens
