#pragma once

#include "core/game/game.h"
#include "core/queries/catalog.h"

namespace hexlens {

/// The traits in view that we do not know.
Diagnostics unknownTraits(const GameView& view);

/// What is missing or damaged in a game, in its log and among the pieces in view.
Diagnostics checkGame(const Game& game, const GameView& view);

/// What is missing or damaged in a module, whatever the game.
Diagnostics checkModule(const Catalog& catalog);

} // namespace hexlens
