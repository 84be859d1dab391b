#pragma once

#include "ui/window/desk.h"
#include "ui/window/window_parts.h"

namespace hexlens {

/// The panels of a game pack.
///
/// The `PackStore` has the pack's files. The `RulesPanel` searches its rulebooks. The `PackPanel` surveys the
/// active pane's map, and gives each pane a `PackLayer` and a `TerrainBrush`.
void addPacks(const Desk& desk, const WindowParts& parts);

} // namespace hexlens
