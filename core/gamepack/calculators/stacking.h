#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// The limit that a side's units in a hex would exceed, with `newcomer` among them; null if none.
Result<const StackingLimit*> brokenLimit(const Situation& situation, SpaceIndex hex, const Unit& newcomer);

} // namespace hexlens::pack
