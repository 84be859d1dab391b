#pragma once

#include "ui/window/desk.h"
#include "ui/window/window_parts.h"

namespace hexlens {

/// The board dialog, and the question of where VASL's boards are.
///
/// The pages of the `BoardDialog` all edit one `BoardPlan`, which the `BoardPreview` draws. Nothing happens
/// to the game until the dialog is accepted, and the plan becomes orders.
void addBoardActions(const Desk& desk, const WindowParts& parts);

} // namespace hexlens
