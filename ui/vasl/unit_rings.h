#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Adds the switches that ring the snipers and the broken units in view.
void addUnitRings(const Desk& desk, QMenu* menu);

} // namespace hexlens
