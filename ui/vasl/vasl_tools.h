#pragma once

#include "ui/window/window_parts.h"
#include "ui/window/workspace.h"

namespace hexlens {

void addVaslTools(const Workspace& workspace, const WindowParts& parts);

} // namespace hexlens
