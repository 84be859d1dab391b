#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// The module's default boards with its at-start stacks and decks, before any start-up command.
/// Where VASSAL would ask for a board, the one in `boards` is taken, or else the first.
GameState startingPosition(const Module::Pointer& module, Diagnostics& diagnostics,
                           const QMap<MapIndex, QString>& boards = {});

} // namespace hexlens
