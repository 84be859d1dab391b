#pragma once

#include "core/vasl/los/rules/effect.h"
#include "core/vasl/los/rules/probe.h"

/// The rule set that gives VASL's answers. `LineFacts` holds what stays the same along a line, and a `Probe`
/// one pixel in the hex of its `Seat`. Each rule reads the probe and states an `Effect`; order.cpp asks them
/// in turn, and counts the hindrances. Numbers such as A6.2 are those of the ASL rulebook.
namespace hexlens::los::rules {

/// Applies each rule to the probe's pixel, until one ends the line.
Reason applyAll(Probe& probe);
/// For two locations of one hex, unless both are vertices.
Reason applyWithinHex(Probe& probe);

/// Puts what the pieces in the probe's hex show in place of what the board has.
void layCounterTerrain(Probe& probe);

// The rules for every pixel.
Effect night(Probe& probe);
Effect depressions(Probe& probe);
Effect leavingBuilding(Probe& probe);
Effect hexsideTerrain(Probe& probe);
Effect markedHexsides(Probe& probe);
/// Counts its own hindrances, which are not the terrain's.
Effect counters(Probe& probe);

// The rules for what lies between the ends.
Effect bridge(Probe& probe);
Effect deirLip(Probe& probe);
Effect higherGround(Probe& probe);
Effect underCanopy(Probe& probe);
Effect halfLevel(Probe& probe);
Effect higherThanBoth(Probe& probe);
Effect asHighAsHigherEnd(Probe& probe);
Effect blindHexes(Probe& probe);
Effect hillocks(Probe& probe);
/// In place of all of them but `higherGround`, on a continuous slope.
Effect alongSlope(Probe& probe);

// The rules within one hex.
Effect smokeWithinHex(Probe& probe);
Effect floorsAndDecks(Probe& probe);

// What several rules share.

/// Something on the probe's ground that may hide the hexes behind it.
struct Screen {
    int height;
    int fromSource;
    int fromTarget;
    bool isCliff = false;
};

/// Whether the lower end is in one of the screen's blind hexes (A6.4, B10.23).
bool hidesLowerEnd(Probe& probe, const Screen& screen);
/// For a screen of this height in the probe's hex.
bool hidesLowerEnd(Probe& probe, int height);
/// The level at the foot of a cliff along which the line runs.
std::optional<int> cliffFoot(Probe& probe);

/// E1.101, for a place at this range from the firer.
Effect darkness(const LineFacts& line, int range);
bool isInsideFactory(const Probe& probe);
/// B23.87. A target's roof is hidden by a factory that is at least `roofLevel` high in half levels.
Effect factoryRoof(Probe& probe, int roofLevel);
Effect partyWall(Probe& probe);
/// What the pixel's hexside terrain would do if no end were raised.
Effect hexsideBarrier(Probe& probe);
/// What half-level terrain does to a line at its foot.
Effect throughHalfLevel(const Terrain& terrain);
/// The pixel's top is level with both ends, on a line that has to do with a hillock or a slope.
bool skimsHillocks(const Probe& probe);
bool hasCrossedTooManyHillocks(const Probe& probe);

// Called when the line enters a hex.
bool followsDepression(Probe& probe);
void noteHillocks(Probe& probe);

} // namespace hexlens::los::rules
