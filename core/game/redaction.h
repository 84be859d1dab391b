#pragma once

#include "core/game/game_state.h"

namespace hexlens {

class WholeGame;

/// Takes out all that the viewer may not know, and turns every password into an alias, the
/// viewer's own included. Only `GameView` and `WholeGame` call it.
void redact(GameState& state, Viewer& viewer, const WholeGame* whole = nullptr);

} // namespace hexlens
