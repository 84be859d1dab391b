#pragma once

#include "core/vasl/los/los_map.h"

namespace hexlens::los::rules {

/// Which pixels of a finished map no rule acts on. A rule that is changed to act on more must be heeded here.
SkipTable skipTableOf(const LosMap& map);
/// Some hexes act on a line even through pixels of open ground.
bool actsOnOpenGround(const Hex& hex, const Terrain& centre);

} // namespace hexlens::los::rules
