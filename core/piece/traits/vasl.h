#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {

/// VASL's marker for a turret's facing, and for whether the crew is exposed.
class Turret final : public Behaviour {
public:
    explicit Turret(const Fields& type) : m_turnsWithHull(type.text("mode") == "r"_L1) {}

    /// From 1 to 6.
    static int facing(const TraitInPlay& self);
    static bool isCrewExposed(const TraitInPlay& self);
    /// Where the turret points when it is in line with the hull.
    int hullFacing(const TraitInPlay& self) const;

private:
    bool m_turnsWithHull;
};

/// VASL's "?" counter. Its owner is part of its type.
class Concealment final : public Behaviour {
public:
    explicit Concealment(const Fields& type);

    bool holdsSecrets() const override { return true; }

    std::optional<PlayerId> owner;
};

} // namespace hexlens
