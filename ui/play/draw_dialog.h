#pragma once

#include "ui/window/desk.h"

namespace hexlens {

/// How many cards, or which, and where they go.
void askWhatToDraw(const Desk& desk, const PieceId& deck, bool choosesCards);

} // namespace hexlens
