#pragma once

#include "core/game/game_state.h"

namespace hexlens {

bool mayLookAt(const Viewer& viewer, const MapDefinition& map);

/// Takes out all that the viewer may not know, and turns every password into an alias, the
/// viewer's own included. Only `GameView` calls it.
void redact(GameState& state, Viewer& viewer);

} // namespace hexlens
