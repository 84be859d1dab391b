#pragma once

#include "ui/window/workspace.h"

namespace hexlens {

/// Lets the user set what the open module leaves to each user. It is kept for all games of that module.
void askForModulePreferences(const Workspace& workspace);

} // namespace hexlens
