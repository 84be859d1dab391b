#pragma once

#include "core/render/image_store.h"
#include "core/vasl/terrain/counters.h"

namespace hexlens {

/// The boards with the counters in view. Draggable overlays are read as they are drawn.
los::Battlefield drawnBattlefield(const los::LosMap::Pointer& map, const GameView& view, ImageStore& images,
                                  los::CounterOptions options = {});

/// What is wrong with the boards' LOS data. It builds the whole LOS map.
Diagnostics losProblems(const GameView& view);

} // namespace hexlens
