#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// What a unit has done so far in this phase.
struct Spent {
    double points = 0;
    const QString* stoppedBy = nullptr; ///< the rule's citation in the pack, which may be empty

    bool hasMoved() const { return points > 0 || stoppedBy != nullptr; }
};

struct Arrival {
    double cost;
    SpaceIndex from;
    const QString* stoppedBy = nullptr;
    const TerrainKind* barrier = nullptr; ///< on the way, if barriers were ignored
};

/// Leaving rules out shows which of them a move breaks. Each ignores all that those before it do.
enum class Ignoring : std::uint8_t { Nothing, Zones, Enemies, Barriers };

struct Reach {
    SpaceIndex start;
    double allowance;                    ///< what is left of it
    QHash<SpaceIndex, Arrival> arrivals; ///< without the start

    struct Options {
        Spent spent{};
        std::optional<double> allowance{}; ///< in place of the unit's
        Ignoring ignoring = Ignoring::Nothing;
        std::optional<SpaceIndex> goal{}; ///< the search may end there
    };
    /// The cheapest way to each hex. Stacking is not looked at, since it counts only where a move ends.
    static Result<Reach> of(const Situation& situation, const Unit& unit, const Options& options);

    /// Without the start.
    QList<SpaceIndex> pathTo(SpaceIndex hex) const;
};

} // namespace hexlens::pack
