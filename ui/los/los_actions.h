#pragma once

#include "ui/window/window_parts.h"
#include "ui/window/workspace.h"

namespace hexlens {

/// The line-of-sight tool with its panel, and the terrain layers.
///
/// The window has one `TerrainModel`, and on it the `Sights`, the `VisibilityMap` and the `GroundChoice`.
/// Each pane gets a layer that draws each of those three, and a `SightTool`. The `SightPanel` tells of the
/// active pane's line.
void addLosActions(const Workspace& workspace, const WindowParts& parts);

} // namespace hexlens
