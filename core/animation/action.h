#pragma once

#include "core/queries/step_report.h"
#include "core/render/action_marks.h"
#include "core/render/scene.h"

/// Where things happen, as marks on a map. Reports come from views, so the marks hold no secret.
namespace hexlens {

/// `scene` is that map after the changes. It fits the rings to the pieces; without it they have a
/// usual counter's size.
ActionMarks marksOf(const Changes& changes, MapIndex map, const Scene* scene = nullptr);
ActionMarks marksOf(const StepReport& step, MapIndex map, const Scene* scene = nullptr);

/// A piece's stops on a map over these steps, for `ActionMarks::path`.
QPolygon pathOf(const PieceId& piece, const QList<StepReport>& steps, MapIndex map);

struct ActionArea {
    MapIndex map;
    QRect area; ///< in map pixels, with no margin
};

/// The map on which most happens, and the part of it. None if nothing happens on a map.
std::optional<ActionArea> actionArea(const Changes& changes);
/// `preferred`, such as the map in view, wins if anything at all happens on it.
std::optional<ActionArea> actionArea(const StepReport& step, std::optional<MapIndex> preferred = {});
std::optional<ActionArea> actionArea(const QList<StepReport>& steps, std::optional<MapIndex> preferred = {});

/// The area with enough of its surroundings to make a picture, kept within the map's extent.
QRect withSurroundings(const QRect& area, const QRect& extent);

} // namespace hexlens
