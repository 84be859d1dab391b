#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// The first of the pack's conditions that is met, or null. One that is only a text is never met.
const VictoryCondition* victoryIn(const Situation& situation);

} // namespace hexlens::pack
