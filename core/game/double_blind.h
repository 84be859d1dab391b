#pragma once

#include "core/game/game_state.h"

/// VASL's double-blind play. A file holds every unit's place, and each player's program works out which enemy
/// pieces its own units can see.
namespace hexlens {

class Spotter {
public:
    virtual ~Spotter() = default;

    /// Those of the `targets` to which one of the `units` has a line of sight.
    virtual QList<Handle> seenBy(const GameState& truth, const QList<Handle>& units,
                                 const QList<Handle>& targets) const = 0;
};

/// Whether the piece is another player's, and neither always seen nor noted by `noteWhatIsSpotted`.
bool isUnspottedBy(const Viewer& viewer, const GameState& truth, const Entity& piece);

/// Without a spotter, no enemy piece is spotted. A save marks as hidden what its writer had not spotted, so
/// this also takes those marks off the viewer's own pieces and the spotted ones.
void noteWhatIsSpotted(GameState& state, const Viewer& viewer);

} // namespace hexlens
