#pragma once

#include "core/gamepack/calculators/ground.h"

#include <QPainter>

namespace hexlens::pack {

/// Lays the pack's terrain over a map, to be held against what is printed there. Hexes are tinted and
/// named, unless they have only the map's default. Roads join centres, and other hexsides lie along the
/// edge. The painter is in map pixels.
void paintTerrain(QPainter& painter, const Ground& ground, const QRectF& area);

/// Names the colours, in the top left corner. The painter is in the picture's pixels.
void paintLegend(QPainter& painter, const Pack& pack);

/// Text on a plate, which keeps its size at any zoom. `centre` is in map pixels.
void paintPlate(QPainter& painter, QPointF centre, const QString& text, const QColor& paper);

} // namespace hexlens::pack
