#pragma once

#include "core/gamepack/setup/pack_check.h"

namespace hexlens::pack {

/// Holds a pack against its module, and asks the calculators its worked examples.
Result<PackCheck> checkPack(const PackFolder& folder, const Game& game, const Progress& progress = {});

} // namespace hexlens::pack
