#pragma once

#include "core/render/vasl/sight_marks.h"

#include <QLine>
#include <QList>
#include <QPolygon>
#include <QRect>

class QPainter;

namespace hexlens {

/// What a step or a difference marks on one map, in map pixels.
struct ActionMarks {
    QList<QLine> arrows{};   ///< from where a piece was to where it is
    QList<QRect> changed{};  ///< a ring around each of these pieces
    QList<QRect> appeared{}; ///< a ring with a plus
    QList<QPoint> gone{};    ///< a cross
    QList<QPoint> flares{};  ///< a burst
    QList<QLine> threads{};  ///< lines of sight, dashed
    QPolygon path{};         ///< one piece's stops, oldest first

    QList<SightMark> sights{}; ///< lines that the user drew

    bool isEmpty() const { return *this == ActionMarks{}; }
    /// Holds every mark's points, but not the strokes around them. Null if there is no mark.
    QRect bounds() const;

    bool operator==(const ActionMarks&) const = default;
};

/// The painter's transform must turn map pixels into its own. Strokes keep their width on screen
/// at any zoom, and reach at most `actionMarkReach` of the painter's own pixels beyond the bounds.
void paintActionMarks(QPainter& painter, const ActionMarks& marks);

constexpr int actionMarkReach = 32;

} // namespace hexlens
