#pragma once

#include "core/game/game_view.h"
#include "core/vasl/los/battlefield.h"
#include "core/vasl/terrain/piece_terrain.h"

namespace hexlens::los {

struct CounterOptions {
    /// In place of the game's own night visibility range.
    std::optional<int> nightRange{};
    /// It is day, whatever the game says.
    bool isDay = false;
    /// It is asked only about draggable overlays. Without it, each covers one hex with unknown terrain.
    std::function<PiecePicture(const Entity& piece)> pictureOf{};
};

/// The rules of the VASL release that the module's version names.
RuleSet ruleSetOf(const Module& module);
/// From the scenario information. None by day.
std::optional<int> nightRangeOf(const GameView& view);
/// Whether the game has VASL's switch on by which overlays keep the boards' levels.
bool overlaysKeepLevels(const GameView& view);

/// The map with the counters that this viewpoint sees on it. `definition` is the game's map that it was built
/// from.
Battlefield battlefieldOf(LosMap::Pointer map, const GameView& view, const MapDefinition& definition,
                          const CounterOptions& options = {});

} // namespace hexlens::los
