#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// A line of sight from the centre of one hex to that of another, by the pack's terrain.
struct Sight {
    struct Obstacle {
        QString place; ///< a hex, or a hexside as `0803|0903`
        QString what;
        QString cite;
    };

    int range;
    QList<SpaceIndex> through; ///< between the ends; along a hexside, both hexes
    std::optional<Obstacle> obstacle;

    static Result<Sight> between(const Situation& situation, SpaceIndex from, SpaceIndex to);
};

} // namespace hexlens::pack
