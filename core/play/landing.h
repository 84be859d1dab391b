#pragma once

#include "core/play/draft.h"

/// Where a piece comes to lie when it is let go: by hand and in play alike.
namespace hexlens {

struct Release {
    Handle piece;
    QList<Handle> company; ///< all that are dragged, and so take no drop
    Place at;
    bool snaps;
};

/// The place of the first deck, stack or piece in view that takes the drop, from the front. If there is none,
/// the point is snapped and tried once more.
Place landingPlace(const Draft& draft, const Release& release);
/// Null unless a deck lies at that very place.
const Entity* deckAt(const GameState& state, const Place& place);

} // namespace hexlens
