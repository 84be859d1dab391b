#pragma once

#include "core/game/double_blind.h"

namespace hexlens {

/// Spots by VASL's line of sight, with all counters and overlays. It serves one module, and keeps the LOS map
/// of the boards that it was last asked about.
std::shared_ptr<const Spotter> lineOfSightSpotter();

} // namespace hexlens
