#pragma once

#include "core/game/game_state.h"

/// VASL's double-blind play. Each player's program works out which enemy pieces are spotted. We do not, and
/// so take none of them to be.
namespace hexlens {

/// Whether the piece is another player's, and not one that everybody always sees.
bool isUnspottedBy(const Viewer& viewer, const GameState& truth, const Entity& piece);

/// An opponent's save marks the viewer's pieces as hidden if the opponent had not spotted them. This takes
/// those marks off.
void showOwnUnspottedPieces(GameState& state, const Viewer& viewer);

} // namespace hexlens
