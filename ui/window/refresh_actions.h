#pragma once

#include "ui/window/desk.h"
#include "ui/window/window_parts.h"

namespace hexlens {

/// Brings the open game up to its module's version, and offers that for a game of an earlier one.
void addRefreshing(const Desk& desk, const WindowParts& parts);

} // namespace hexlens
