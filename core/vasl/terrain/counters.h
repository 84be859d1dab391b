#pragma once

#include "core/game/game_view.h"
#include "core/vasl/los/battlefield.h"

namespace hexlens::los {

struct CounterOptions {
    /// The night visibility range, or none by day.
    std::optional<int> nightRange{};
    /// Where a piece is drawn, in map pixels. It is asked only about draggable overlays; without it, each
    /// covers one hex.
    std::function<QRect(const Entity& piece)> boundsOf{};
};

/// The map with the counters that this viewpoint sees on it. `definition` is the game's map that it was built
/// from.
Battlefield battlefieldOf(LosMap::Pointer map, const GameView& view, const MapDefinition& definition,
                          const CounterOptions& options = {});

} // namespace hexlens::los
