#pragma once

#include "ui/window/desk.h"

namespace hexlens {

class TableWindows;

/// Adds those of VASL's everyday tools that the open module has, under VASL's keys.
void addVaslTools(const Desk& desk, TableWindows& windows);

} // namespace hexlens
