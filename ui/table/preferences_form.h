#pragma once

#include "ui/window/desk.h"

namespace hexlens {

/// Lets the user set what the open module leaves to each user. It is kept for all games of that module.
void askForModulePreferences(const Desk& desk);
/// The options that the players agree on for this game, with their locks. Outside play they can only be read.
void askForScenarioOptions(const Desk& desk);

} // namespace hexlens
