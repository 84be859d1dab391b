#pragma once

#include "ui/window/window_parts.h"
#include "ui/window/workspace.h"

namespace hexlens {

/// The line-of-sight tool with its panel, and the terrain layers.
void addLosActions(const Workspace& workspace, const WindowParts& parts);

} // namespace hexlens
