#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// The module's default boards with its at-start stacks and decks, before any start-up command.
/// Where VASSAL would ask for a board, the one in `boards` is taken, or else the first.
GameState startingPosition(const Module::Pointer& module, Diagnostics& diagnostics,
                           const QMap<MapIndex, QString>& boards = {});

/// With the module's at-start stacks and decks added to what it has.
GameState withSitesSetUp(GameState state, Diagnostics& diagnostics);

/// With its pieces' ids dealt anew among them, so that an id does not tell which of the module's pieces it
/// is. The same seed gives the same ids.
GameState withIdsDealt(const GameState& start, quint32 seed);

} // namespace hexlens
