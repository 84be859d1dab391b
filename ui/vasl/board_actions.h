#pragma once

#include "ui/window/window_parts.h"
#include "ui/window/workspace.h"

namespace hexlens {

/// The board dialog, and the question of where VASL's boards are.
void addBoardActions(const Workspace& workspace, const WindowParts& parts);

} // namespace hexlens
