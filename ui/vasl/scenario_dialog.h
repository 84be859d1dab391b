#pragma once

#include "ui/window/desk.h"

namespace hexlens {

/// Shows VASL's scenario information, and outside Review lets the player change it.
void askForScenarioInfo(const Desk& desk);

} // namespace hexlens
