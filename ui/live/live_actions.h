#pragma once

#include "ui/window/desk.h"
#include "ui/window/window_parts.h"

namespace hexlens {

/// File ▸ Play Live, its panel, and the notices that a live game puts over the board.
void addLivePlay(const Desk& desk, const WindowParts& parts);

} // namespace hexlens
