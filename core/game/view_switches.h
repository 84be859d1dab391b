#pragma once

#include "core/game/game_view.h"

namespace hexlens {

/// How one user has switched a map's layers and shaders. It changes the picture, and nothing of the game.
struct MapSwitches {
    int bottomLayer = 0;
    QSet<int> hiddenLayers{};
    QSet<qsizetype> flippedShaders{};
    bool hidesPieces = false;

    void take(const ViewSwitch& change, const GameView& view);
    /// What lies on the map and shows, in drawing order.
    std::vector<const Entity*> shownOn(const MapDefinition& map, const GameView& view,
                                       Evaluation& evaluation) const;
};

} // namespace hexlens
