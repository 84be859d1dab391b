#pragma once

#include "core/game/filter_memory.h"

namespace hexlens {

/// The entities that the viewpoint filter must go over again, in whole piles and in the order of their
/// handles. None if the earlier pass is of no use.
std::optional<std::vector<Handle>> stalePiles(const FilterPass& earlier, const GameState& truth);

} // namespace hexlens
