#pragma once

#include "ui/window/desk.h"
#include "ui/window/window_parts.h"

namespace hexlens {

/// The line-of-sight tool with its panel, and the terrain layers.
///
/// The window has one `TerrainModel`, and on it the `Sights`, the `VisibilityMap` and the `GroundChoice`.
/// Each pane gets a layer that draws each of those three, and a `SightTool`. The `SightPanel` tells of the
/// active pane's line.
void addLosActions(const Desk& desk, const WindowParts& parts);

} // namespace hexlens
