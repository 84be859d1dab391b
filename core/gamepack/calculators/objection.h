#pragma once

#include "core/gamepack/calculators/reach.h"

namespace hexlens::pack {

/// Why a move breaks the pack's rules.
struct Objection {
    QString rule; ///< `allowance`, `zone`, `enemy`, `terrain`, `stopped`, `stacking`, `phase`, `side` or
                  ///< `unknown`
    QString text; ///< whole sentences
    QString cite;
};

/// For a hex that is not in the unit's reach.
Objection whyNotReached(const Situation& situation, const Unit& unit, SpaceIndex hex,
                        const Reach::Options& options);

/// A retreat or an advance costs no movement points, but goes only so far as a result of the tables allows,
/// and only where the unit could move.
std::optional<Objection> objectionAfterCombat(const Situation& situation, const Unit& unit, SpaceIndex hex,
                                              MoveKind kind);

} // namespace hexlens::pack
