#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// Whether a line between a roof and a location under it would have to pass the roof's level in this hex. On
/// the way down that is any hex before the target's, and that too if it is the first. On the way up it is the
/// first hex, unless the source stands under the sky, and any later one before the target's whose factory is
/// high enough.
bool passesRoofLevel(const Probe& probe, const Hex& hex, const Terrain& terrain, int roofLevel)
{
    const LineFacts& line = *probe.line;
    const bool isDownward = line.source.isRoof;
    const bool isAtStart =
        isDownward ? line.range == 1 : probe.fromSource == 1 && !probe.isRoofless(line.source.hex);
    const bool isOnTheWay = &hex != line.target.hex && (isDownward || 2 * terrain.height >= roofLevel);
    return isAtStart || isOnTheWay;
}

/// An end on a roof looks over the walls that stand under its feet.
bool isUnderRoofEnd(const Probe& probe)
{
    return probe.line->isEitherEnd([&](const EndFacts& end) {
        return end.isRoof
               && (probe.hex == end.hex || probe.hex == probe.map->neighbour(*end.hex, end.sides[0]));
    });
}

/// The wall is as near to the higher end as the nearer of its two hexes. VASL measures the other hex from the
/// source, whichever end is higher.
bool isBlindBehindPartyWall(Probe& probe)
{
    const LineFacts& line = *probe.line;
    const Hex* across = probe.across(probe.nearest());
    const int beyond = across == nullptr ? probe.fromSource : across->rangeTo(*line.source.hex);
    Screen wall{probe.terrain->height, probe.fromSource, probe.fromTarget};
    int& fromHigher = line.source.level > line.target.level ? wall.fromSource : wall.fromTarget;
    fromHigher = std::min(fromHigher, beyond);
    return hidesLowerEnd(probe, wall);
}

/// Whether a second inner wall, clear of both end hexes, meets the one on `side`.
bool isJoinedByWall(const Probe& probe, int side)
{
    const auto hasWall = [&](const Hex* hex, int at) {
        if (hex == nullptr || probe.line->isEndHex(hex)
            || probe.line->isEndHex(probe.map->neighbour(*hex, at)))
            return false;
        const std::optional<TerrainCode> code = hex->sideTerrain[at];
        return code && probe.map->terrain(*code).isPartyWall();
    };
    return std::ranges::any_of(std::array{-1, 1}, [&](int step) {
        return hasWall(probe.hex, turnedSide(side, step))
               || hasWall(probe.across(side), turnedSide(side, 3 + step));
    });
}

/// A party wall reaches up to the roof, so an end on a high roof counts as on the floor below.
Standing standingOfPartyWall(const Probe& probe)
{
    return Heights(probe.line->source.floorLevel(), probe.line->target.floorLevel()).standingOf(probe.top());
}

/// O5.31: a spine line leaves an end's hex at a vertex, and is stopped by an inner wall on either side of it.
bool isWalledIn(const EndFacts& end, const Terrain& wall)
{
    return !end.isRoof && std::ranges::any_of(end.sides, [&](int side) {
        return side != noSide && end.hex->sideTerrain[side] == wall.code;
    });
}

/// O5.31: along an inner wall that is no higher than an end, only a corner of walls under the open sky hides
/// anything.
bool blocksLengthwise(Probe& probe)
{
    if (standingOfPartyWall(probe) == Standing::AboveBoth)
        return true;
    return (probe.isRoofless(probe.hex) || probe.isRoofless(probe.flank()))
           && isJoinedByWall(probe, probe.nearest()) && isBlindBehindPartyWall(probe);
}

bool blocksCrosswise(Probe& probe)
{
    if (isUnderRoofEnd(probe))
        return false;
    switch (standingOfPartyWall(probe)) {
    case Standing::AboveBoth:
    case Standing::AtHigherEnd: return true;
    case Standing::AtLowerEnd: return false;
    case Standing::AtBothEnds:
        if (probe.terrain->isHalfLevel && !probe.line->areBothEnds(&EndFacts::isRoof))
            return true;
        break;
    case Standing::Between:
    case Standing::BelowBoth: break;
    }
    return isBlindBehindPartyWall(probe);
}

/// B23.711: a breach joins the two hexes that it lies between, and opens a factory's inner wall to all. It is
/// in the middle of its hexside, so no spine line goes through it.
bool goesThroughBreach(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (!probe.terrain->is(Feature::Breach) || !line.follows(Clause::BreachIsOpen) || line.isSpine()
        || probe.nearest() == noSide)
        return false;
    return (probe.isInEndHex() && line.isEndHex(probe.across(probe.nearest())))
           || probe.groundOf(probe.nearest()).is(Feature::InnerFactoryWall);
}

} // namespace

/// B23.25, B6.2. In one hex, a floor parts two locations unless a single flight of stairs joins them, and a
/// bridge's deck parts it from all but the hexsides.
Effect floorsAndDecks(Probe& probe)
{
    const LineFacts& line = *probe.line;
    const bool isIndoors = line.areBothEnds([](const EndFacts& end) { return end.terrain->isHouse(); });
    const bool isOneFlight = probe.hex->hasStairway && line.levels.high - line.levels.low <= 1;
    if (isIndoors && !isOneFlight)
        return {Reason::NoStairway};
    const auto isDeckOverOther = [&](const EndFacts& end) {
        return (end.terrain->is(Category::Bridge) || end.terrain->is(Category::Tunnel))
               && !line.other(end).isBypass();
    };
    return blockedIf(line.isEitherEnd(isDeckOverOther), Reason::UnderBridge);
}

/// A6.8. A line that is still indoors after its first hex cannot pass a floor or a factory's roof.
Effect leavingBuilding(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (probe.isOutside || probe.hex == line.source.hex)
        return {};
    if (isInsideFactory(probe) && !probe.terrain->isHouse())
        return factoryRoof(probe, line.target.level - 1);
    const bool isAmongFloors = probe.terrain->isHouse() && probe.top() >= line.source.level;
    return blockedIf(isAmongFloors && line.levels.low < line.levels.high, Reason::InsideBuilding);
}

bool isInsideFactory(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    return !probe.isOutside && line.source.hex != line.target.hex
           && line.isEitherEnd([](const EndFacts& end) { return end.terrain->is(Category::Factory); });
}

/// The line needs a hole in the roof where it passes the roof's level. Along a hexside, one in either hex
/// will do.
Effect factoryRoof(Probe& probe, int roofLevel)
{
    const LineFacts& line = *probe.line;
    if (line.source.isRoof == line.target.isRoof)
        return {};
    const auto isShut = [&](const Hex& hex, const Terrain& terrain) {
        const bool hasHole = probe.isRoofless(&hex) || terrain.is(Feature::Rubble);
        return !hasHole && passesRoofLevel(probe, hex, terrain, roofLevel);
    };
    const auto isFlankShut = [&](const Hex* flank) {
        return flank != nullptr && isShut(*flank, probe.map->centreTerrain(*flank));
    };
    const bool isFirstHexUp = line.target.isRoof && probe.fromSource == 1;
    return blockedIf(isShut(*probe.hex, *probe.terrain) && (!probe.isBeside() || isFlankShut(probe.flank())),
                     isFirstHexUp ? Reason::InsideBuilding : Reason::FactoryRoof);
}

/// B23.71, O5.31.
Effect partyWall(Probe& probe)
{
    if (goesThroughBreach(probe))
        return {};
    if (probe.terrain->is(Feature::InnerFactoryWall) && probe.line->isSpine()) {
        if (const EndFacts* own = probe.endHere())
            return blockedIf(isWalledIn(*own, *probe.terrain), Reason::PartyWall);
        if (probe.isBeside() && probe.nearest() == probe.alongSide())
            return blockedIf(blocksLengthwise(probe), Reason::PartyWall);
    }
    return blockedIf(blocksCrosswise(probe), Reason::PartyWall);
}

} // namespace hexlens::los::rules
