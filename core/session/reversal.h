#pragma once

#include "core/play/edit.h"

namespace hexlens {

/// The commands that take a game from one of its states to another, whichever came first.
Step stepBetween(const GameState& from, const GameState& to, ChainForm form);

/// The commands that make the same change in a game that has gone on to `present`, and leave all
/// else as it is there. None if something that they would change is no longer as it was in `from`.
std::optional<Step> stepBetween(const GameState& from, const GameState& to, const GameState& present,
                                ChainForm form);

} // namespace hexlens
