#pragma once

#include "core/los/probe.h"

/// The rules of line of sight. Each judges one pixel in one hex, may add a hindrance, and gives a
/// reason if the line ends there. docs/los.md lists them in the order in which `judge` asks them.
namespace hexlens::los::rules {

/// The first reason that the rules give, in order.
template <auto... rule>
Reason firstOf(Probe& probe)
{
    Reason reason = Reason::None;
    static_cast<void>((((reason = rule(probe)) == Reason::None) && ...));
    return reason;
}

Reason judge(Probe& probe);
/// For two locations of one hex, unless both are vertices.
Reason withinHex(Probe& probe);

Reason night(Probe& probe);
Reason depressions(Probe& probe);
Reason leavingBuilding(Probe& probe);
Reason hexsideTerrain(Probe& probe);
Reason markedHexsides(Probe& probe);
Reason counters(Probe& probe);

Reason bridge(Probe& probe);
Reason deirLip(Probe& probe);
Reason higherGround(Probe& probe);
Reason underCanopy(Probe& probe);
Reason halfLevel(Probe& probe);
Reason higherThanBoth(Probe& probe);
Reason asHighAsHigherEnd(Probe& probe);
Reason blindHexes(Probe& probe);
Reason hillocks(Probe& probe);

// What several rules share.

/// An obstacle as the blind hex formula sees it.
struct Obstacle {
    int height;
    int fromSource;
    int fromTarget;
    bool isCliff = false;
};

/// Whether an obstacle on this pixel's ground hides the lower end (A6.4, B10.23).
bool isBlind(Probe& probe, const Obstacle& obstacle);
bool isBlind(Probe& probe, int height);
/// The level at the foot of a cliff along which the line runs.
std::optional<int> cliffFoot(Probe& probe);

bool isUnderFactoryRoof(const Probe& probe);
/// B23.87. A target's roof is hidden by a factory that is at least `roofLevel` high in half levels.
Reason factoryRoof(Probe& probe, int roofLevel);
Reason partyWall(Probe& probe);
/// Rule 3 for the terrain of this pixel, even if an end is raised.
Reason wallOrHedge(Probe& probe);
/// B9.2: the hexside is the end's own, or as good as.
bool mayIgnoreHexside(Probe& probe, const SightEnd& end);
Reason halfLevelEffect(Probe& probe);
bool isHillockCase(const Probe& probe);
bool hasCrossedTooManyHillocks(const Probe& probe);
int smokeWithinHex(const Probe& probe);

// Called when the line enters a hex.
bool followsDepression(Probe& probe);
void noteHillocks(Probe& probe);

} // namespace hexlens::los::rules
