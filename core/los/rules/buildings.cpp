#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

bool isRooflessHex(const Probe& probe, const Hex* hex)
{
    return hex != nullptr && probe.map->centreTerrain(*hex).isRoofless;
}

bool roofHides(const Probe& probe, const Hex& hex, const Terrain& terrain, int roofLevel)
{
    const Sight& sight = *probe.sight;
    if (isRooflessHex(probe, &hex) || terrain.is(Feature::Rubble)
        || sight.source.isRoof == sight.target.isRoof)
        return false;
    if (sight.source.isRoof)
        return &hex != sight.target.hex || sight.range == 1;
    return (probe.fromSource == 1 && !isRooflessHex(probe, sight.source.hex))
           || (&hex != sight.target.hex && 2 * terrain.height >= roofLevel);
}

/// An end on a roof looks over the walls that stand under its feet.
bool isUnderRoofEnd(const Probe& probe, const SightEnd& end)
{
    return end.isRoof && (probe.hex == end.hex || probe.hex == probe.map->neighbour(*end.hex, end.sides[0]));
}

bool isBlindBehindPartyWall(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const Hex* across = probe.across(probe.nearest());
    const int beyond = across == nullptr ? probe.fromSource : across->rangeTo(*sight.source.hex);
    Obstacle wall{probe.terrain->height, probe.fromSource, probe.fromTarget};
    int& fromHigher = sight.source.level > sight.target.level ? wall.fromSource : wall.fromTarget;
    fromHigher = std::min(fromHigher, beyond);
    return isBlind(probe, wall);
}

/// Whether a second inner wall, clear of both end hexes, meets the one on `side`.
bool isJoinedByWall(const Probe& probe, int side)
{
    const auto hasWall = [&](const Hex* hex, int at) {
        if (hex == nullptr || probe.sight->isEndHex(hex)
            || probe.sight->isEndHex(probe.map->neighbour(*hex, at)))
            return false;
        const std::optional<TerrainCode> code = hex->sideTerrain[at];
        return code && probe.map->terrain(*code).isPartyWall();
    };
    return std::ranges::any_of(std::array{-1, 1}, [&](int step) {
        return hasWall(probe.hex, turnedSide(side, step))
               || hasWall(probe.across(side), turnedSide(side, 3 + step));
    });
}

/// O5.31, for a spine line. None if the wall is met as any other.
std::optional<bool> factoryWallBlocksSpine(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.isInEndHex()) {
        const SightEnd& end = probe.hex == sight.source.hex ? sight.source : sight.target;
        return !end.isRoof && std::ranges::any_of(end.sides, [&](int side) {
            return side != noSide && end.hex->sideTerrain[side] == probe.terrain->code;
        });
    }
    if (!probe.isBeside() || probe.nearest() != probe.alongSide())
        return std::nullopt;
    if (probe.top() > std::max(sight.source.floorLevel(), sight.target.floorLevel()))
        return true;
    return (isRooflessHex(probe, probe.hex) || isRooflessHex(probe, probe.flank()))
           && isJoinedByWall(probe, probe.nearest()) && isBlindBehindPartyWall(probe);
}

bool partyWallBlocks(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.terrain->is(Feature::InnerFactoryWall) && sight.isSpine()) {
        if (const std::optional<bool> blocks = factoryWallBlocksSpine(probe))
            return *blocks;
    }
    const int low = std::min(sight.source.floorLevel(), sight.target.floorLevel());
    const int high = std::max(sight.source.floorLevel(), sight.target.floorLevel());
    const int top = probe.top();
    if (isUnderRoofEnd(probe, sight.source) || isUnderRoofEnd(probe, sight.target)
        || (top == low && low < high))
        return false;
    if (top > high || (top == high && high > low))
        return true;
    if (top == high && probe.terrain->isHalfLevel && !(sight.source.isRoof && sight.target.isRoof))
        return true;
    return isBlindBehindPartyWall(probe);
}

} // namespace

/// A6.8.
Reason leavingBuilding(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.isOutside || probe.hex == sight.source.hex)
        return Reason::None;
    if (probe.terrain->isHouse()) {
        const bool blocks = sight.source.level != sight.target.level && sight.source.level <= probe.top();
        return blocks ? Reason::InsideBuilding : Reason::None;
    }
    return isUnderFactoryRoof(probe) ? factoryRoof(probe, sight.target.level - 1) : Reason::None;
}

bool isUnderFactoryRoof(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    return !probe.isOutside && sight.source.hex != sight.target.hex
           && (sight.source.terrain->is(Category::Factory) || sight.target.terrain->is(Category::Factory));
}

Reason factoryRoof(Probe& probe, int roofLevel)
{
    if (!roofHides(probe, *probe.hex, *probe.terrain, roofLevel))
        return Reason::None;
    if (probe.isBeside()) {
        const Hex* flank = probe.flank();
        if (flank == nullptr || !roofHides(probe, *flank, probe.map->centreTerrain(*flank), roofLevel))
            return Reason::None;
    }
    return probe.sight->target.isRoof && probe.fromSource == 1 ? Reason::InsideBuilding : Reason::FactoryRoof;
}

/// B23.71.
Reason partyWall(Probe& probe)
{
    return partyWallBlocks(probe) ? Reason::PartyWall : Reason::None;
}

} // namespace hexlens::los::rules
