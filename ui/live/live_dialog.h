#pragma once

#include "ui/window/desk.h"

namespace hexlens {

class LiveGame;

/// Asks whom to call or whether to host, and does so.
void askHowToPlayLive(const Desk& desk, LiveGame& game);

} // namespace hexlens
