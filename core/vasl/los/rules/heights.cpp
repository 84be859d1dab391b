#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

Substance bodyOf(const Terrain& terrain)
{
    return terrain.isObstacle ? Substance::Solid : Substance::Porous;
}

/// Of terrain that is something else at ground level, as an orchard's trunks are.
Substance undersideOf(const Terrain& terrain)
{
    if (terrain.isLowerObstacle)
        return Substance::Solid;
    return terrain.isLowerHindrance ? Substance::Porous : Substance::Air;
}

/// The trees of an end's own hex, or those that border on it, do not stand above the line.
bool isCanopyAtEnd(Probe& probe)
{
    if (!probe.terrain->is(Feature::Orchard) && !probe.terrain->is(Feature::LightWoods))
        return false;
    return probe.isInEndHex() || (probe.isBeside() && probe.line->isEndHex(probe.across(probe.alongSide())));
}

/// Tall terrain that another rule judges.
bool isJudgedElsewhere(const Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    return terrain.is(Feature::Bocage) || terrain.is(Feature::PartialOrchard) || terrain.is(Feature::Hillock)
           || (terrain.isSplit && probe.line->eyes.areBoth(probe.ground));
}

/// What a line meets below the top of the pixel's terrain. A factory's hall is air from within and solid from
/// without, and a line passes under a bridge, or over a hindrance from up-slope.
Substance belowTop(const Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const bool isHall = terrain.is(Category::Factory);
    if ((terrain.isObstacle && !terrain.is(Feature::LightWoods)) || (isHall && probe.isOutside))
        return Substance::Solid;
    const bool isOverhead =
        (terrain.is(Category::Bridge) || terrain.isNamedRoad) && probe.ground > probe.line->levels.high;
    return isHall || isOverhead || probe.line->isUpSlope ? Substance::Air : Substance::Porous;
}

/// F6.4: an end on a hillock looks over the half-level terrain of its own level.
bool looksOverHalfLevels(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (line.levels.standingOf(probe.top()) != Standing::AtHigherEnd)
        return !line.isUpSlope && skimsHillocks(probe);
    return (line.source.level > line.target.level ? line.source : line.target).isRaised;
}

/// All the brush and grain that are overlooked count as one hindrance, and as none between two hillocks.
Effect overlookedCrop(Probe& probe)
{
    const bool isFirst = probe.terrain->is(Feature::Crop) && !std::exchange(probe.hillocks.hasMetCrop, true);
    return hinderedIf(isFirst && probe.line->raisedEnds() < 2);
}

/// B10.2: the first half of the next hex down is no plateau.
bool isAtOwnCrest(Probe& probe)
{
    const LineFacts& line = *probe.line;
    // A depression's base level is that of its bed, but the hex is as high as its banks, unless the line
    // leads down into the depression.
    const Hex& lower = *line.lower().hex;
    const bool leadsIn = lower.base.isDepression || !lower.depressionSides.isEmpty();
    const int bank =
        static_cast<int>(probe.hex->base.isDepression && line.follows(Clause::GullyHexHasBanks) && !leadsIn);
    return line.isEitherEnd([&](const EndFacts& end) {
        return probe.rangeTo(end) == 1 && end.level > line.baseLevelOf(*probe.hex) + bank
               && probe.isInNearHalf(end);
    });
}

/// Whether one looks down past this pixel without being above it. A raised end has half a level in hand;
/// bocage and party walls have their own rules.
bool needsNoAdvantage(Probe& probe, double rise)
{
    const Terrain& terrain = *probe.terrain;
    const bool isOwnHindrance = probe.isInEndHex() && (terrain.isHindrance || terrain.isLowerHindrance);
    return probe.line->raisedEnds() > 0 || terrain.is(Feature::Bocage) || terrain.isPartyWall()
           || isOwnHindrance || (rise == 0 && isAtOwnCrest(probe));
}

/// VASL lets a line that has met a bridge pass all the ground of its hex. As it is drawn, only its deck has
/// room beneath it, and the water to which boards give the deck's level.
bool isOnDrawnDeck(const Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const bool isByDeck =
        probe.hex->bridgeLevel && (terrain.is(Category::Road) || terrain.is(Category::Water));
    return probe.line->follows(Clause::BridgeHindersAsDrawn) && (terrain.is(Category::Bridge) || isByDeck);
}

bool runsInDepression(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (probe.hex->base.isDepression && probe.terrain->height > 0
        && line.follows(Clause::GrowthInDepressionBlocks))
        return false;
    const auto isExcused = [&] {
        return line.isExact() ? probe.excusedHex == probe.hex
                              : probe.excusedHex->reach.contains(probe.point());
    };
    return isOnDrawnDeck(probe) || (probe.excusedHex != nullptr && isExcused())
           || (line.target.isSunken && probe.hex->base.isDepression)
           || (line.source.isSunken && probe.terrain->is(Category::Depression));
}

/// The strip of land in the first water hex, on a line down to the water.
bool isShore(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    return probe.centre().is(Category::Water) && probe.terrain->height == 0
           && probe.rangeTo(line.higher()) == 1
           && probe.map->centreTerrain(*line.lower().hex).is(Category::Water);
}

/// The pixel is at the edge of lower ground that the line follows: a shore, a cliff's foot or a depression.
bool fallsAway(Probe& probe)
{
    return isShore(probe) || cliffFoot(probe).value_or(INT_MAX) < probe.line->levels.high
           || runsInDepression(probe);
}

/// For what rises this far from the ground, to the height of the higher end.
Effect withoutAdvantage(Probe& probe, double rise)
{
    const Terrain& terrain = *probe.terrain;
    if (needsNoAdvantage(probe, rise))
        return {};
    if (isInsideFactory(probe) && !terrain.is(Feature::OuterFactoryWall))
        return factoryRoof(probe, probe.line->target.level + 1);
    const bool isSparse = terrain.is(Feature::Huts) || terrain.is(Feature::TowerHindrance);
    const Substance body = isSparse ? Substance::Porous : Substance::Solid;
    return goingThrough(fallsAway(probe) ? Substance::Air : body, Reason::NoHeightAdvantage);
}

/// F7.5: two ends on low dunes see over the dunes between them.
bool isAmongDunes(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    const auto isOnDune = [&](const EndFacts& end) {
        return (end.isEntrenched ? probe.map->centreTerrain(*end.hex) : *end.terrain).is(Feature::LowDune);
    };
    return probe.terrain->is(Feature::LowDune) && line.follows(Clause::DunesAreLevel)
           && line.areBothEnds(isOnDune);
}

bool carriesRailroad(const Probe& probe)
{
    return std::ranges::any_of(probe.hex->sideGround, [&](TerrainCode code) {
        return probe.map->terrain(code).is(Feature::RaisedRailroad);
    });
}

} // namespace

/// B6.2. VASL puts the parapets in two fixed strips, whichever way the bridge runs.
Effect bridge(Probe& probe)
{
    const bool isLaid = !probe.hex->bridgeLevel && probe.counters != nullptr && probe.counters->bridge;
    if ((!probe.hex->bridgeLevel && !isLaid) || !probe.line->levels.areBoth(probe.hex->roadLevel))
        return {};
    // A road under a bridge that a piece has laid is not that bridge's road.
    if (!isLaid && probe.line->follows(Clause::BridgeRoadIsClear)
        && (probe.terrain->is(Category::Road) || carriesRailroad(probe)))
        return {};
    if (probe.line->follows(Clause::BridgeHindersAsDrawn))
        return hinderedIf(isLaid ? probe.nearest() == noSide : probe.terrain->is(Category::Bridge));
    const QPoint offset = probe.point() - probe.hex->centre;
    return hinderedIf(QRect(-16, -24, 9, 48).contains(offset) || QRect(7, -24, 9, 48).contains(offset));
}

/// A6.2. The line passes if it runs under a bridge, in a depression, or along a cliff whose foot is low
/// enough.
Effect higherGround(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (probe.terrain->is(Category::Bridge) && !line.follows(Clause::BridgeHindersAsDrawn))
        probe.excusedHex = probe.hex;
    if (probe.ground <= line.eyes.high || isOnDrawnDeck(probe))
        return {};
    const bool passes =
        probe.hex == probe.excusedHex || cliffFoot(probe).value_or(INT_MAX) <= line.levels.high;
    return blockedIf(!passes, Reason::GroundHigher);
}

/// B14.2, F2.3. Between ends at its ground level, a line passes under the top of an orchard, a bridge or a
/// factory. From up-slope it goes through that top.
Effect underCanopy(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const auto isAtFoot = [&](const EndFacts& end) {
        return end.level + static_cast<int>(end.isCellar) == probe.ground;
    };
    if (!terrain.isSplit || !probe.line->areBothEnds(isAtFoot))
        return {};
    return probe.line->isUpSlope ? goingThrough(bodyOf(terrain), Reason::CanopyUpSlope)
                                 : goingThrough(undersideOf(terrain), Reason::CanopyLevel);
}

Effect throughHalfLevel(const Terrain& terrain)
{
    const bool fillsHex = terrain.isHalfLevel && !terrain.isSideTerrain();
    return goingThrough(fillsHex ? bodyOf(terrain) : Substance::Air, Reason::HalfLevelTerrain);
}

/// A6.2, A6.7. A last half level is in the way only of a line that runs level along its foot.
Effect halfLevel(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (!probe.terrain->isHalfLevel)
        return {};
    if (looksOverHalfLevels(probe))
        return overlookedCrop(probe);
    const auto isOffLevel = [&](const EndFacts& end) { return end.isHighRoof && !line.other(end).isRoof; };
    const bool runsLevel = line.standsOn(probe.top()) && !line.isUpSlope && !line.isEitherEnd(isOffLevel)
                           && !isAmongDunes(probe);
    return runsLevel ? throughHalfLevel(*probe.terrain) : Effect{};
}

/// A6.2. A line goes through whatever is higher than both its ends. The half level of a wall does not count.
Effect higherThanBoth(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const double rise = terrain.isSideTerrain() ? terrain.height : terrain.fullHeight();
    if (probe.ground + rise <= probe.line->highestEye || isJudgedElsewhere(probe) || isCanopyAtEnd(probe)
        || isAmongDunes(probe))
        return {};
    return goingThrough(belowTop(probe), Reason::TerrainHigher);
}

/// A6.2. It holds for bare ground too, which is why a plateau hides what lies below it. Bare trees hinder,
/// and their ground counts as bare.
Effect asHighAsHigherEnd(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const auto reaches = [&](double rise) {
        return probe.line->overTrack.standingOf(probe.ground + rise) == Standing::AtHigherEnd;
    };
    if (terrain.is(Feature::BareOrchard))
        return reaches(0) ? withoutAdvantage(probe, 0) : hinderedIf(reaches(terrain.height));
    const double rise =
        terrain.isBuilding() || terrain.is(Feature::RaisedRailroad) ? terrain.fullHeight() : terrain.height;
    return reaches(rise) ? withoutAdvantage(probe, rise) : Effect{};
}

/// B.5. Down a continuous slope, terrain does what it would on level ground. Walls and hedges do not.
Effect alongSlope(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    if (terrain.isSideTerrain() || terrain.fullHeight() == 0)
        return {};
    return goingThrough(terrain.isSplit ? undersideOf(terrain) : bodyOf(terrain), Reason::CanopyLevel);
}

} // namespace hexlens::los::rules
