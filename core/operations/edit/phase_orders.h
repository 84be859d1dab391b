#pragma once

#include "core/operations/edit/beginning.h"

/// The pack's own sequence of play, which lives in the log as a `PhaseMark`.
namespace hexlens::operations {

/// Gives each order `phase` the name and the turn that follow from the pack and from the log so far.
Result<void> spellOutPhases(Beginning& beginning, const Call& call);

/// Repeats the current phase for a new log, which begins without the chat of the one before.
Result<void> carryPhaseOver(Beginning& beginning, const Call& call);

} // namespace hexlens::operations
