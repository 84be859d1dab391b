#pragma once

#include "core/play/edit.h"

namespace hexlens {

/// The commands that take a game from one of its states to another, whichever came first.
Step stepBetween(const GameState& from, const GameState& to, ChainForm form);

} // namespace hexlens
