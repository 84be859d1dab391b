#pragma once

#include "core/game/game_state.h"

namespace hexlens {

class WholeGame;

bool mayLookAt(const Viewer& viewer, const MapDefinition& map);

/// Whether the viewer is shown the piece, stack or deck under its true id.
bool isOpenTo(const Viewer& viewer, const GameState& truth, const Entity& entity);

/// Takes out all that the viewer may not know, and turns every password into an alias, the
/// viewer's own included. Only `GameView` and `WholeGame` call it.
void redact(GameState& state, Viewer& viewer, const WholeGame* whole = nullptr);

} // namespace hexlens
