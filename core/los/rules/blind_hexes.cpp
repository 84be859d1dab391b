#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// The two ends by height, with their ranges from an obstacle.
struct Slope {
    double high;
    double low;
    int toHigh;
    int toLow;
};

Slope slopeOver(const Probe& probe, const Obstacle& obstacle)
{
    const Sight& sight = *probe.sight;
    Slope slope{sight.higher().height, sight.lower().height, obstacle.fromSource, obstacle.fromTarget};
    if (&sight.higher() == &sight.target)
        std::swap(slope.toHigh, slope.toLow);
    if (sight.source.isRaised && probe.top() == sight.highLevel())
        ++slope.high;
    if (probe.terrain->isPartyWall()) {
        ++slope.toLow;
        --slope.toHigh;
    }
    return slope;
}

/// Off a hexspine, a cliff next to either end hides nothing.
bool seesPastCliff(Probe& probe, const Slope& slope, int height)
{
    const Sight& sight = *probe.sight;
    if (probe.hex->base.isDepression
        || ((slope.toHigh == 1 || slope.toLow == 1) && slope.low > probe.hex->baseLevel))
        return true;
    return probe.nearest() != noSide && probe.groundOf(probe.nearest()).is(Feature::Cliff)
           && slope.high > height
           && ((slope.toHigh == 1 && probe.isInNearHalf(sight.higher()))
               || (slope.toLow == 1 && probe.isInFarHalf(sight.lower())));
}

int groundAtCliff(Probe& probe)
{
    if (!probe.sight->isSpine())
        return std::max(probe.ground, probe.hex->baseLevel);
    const std::optional<int> foot = cliffFoot(probe);
    return foot && !probe.sight->isEndHex(probe.across(probe.alongSide())) ? *foot : probe.ground;
}

bool isOnSourcesCliff(Probe& probe)
{
    const SightEnd& source = probe.sight->source;
    const int side = probe.hex->sideFacing(source.hex->id);
    return side != noSide && source.leavesBy(oppositeSide(side)) && probe.groundOf(side).is(Feature::Cliff)
           && squaredDistance(probe.point(), probe.hex->samples[side])
                  < squaredDistance(probe.point(), probe.hex->centre);
}

/// Along a hexside, a building hides only if there is a hex on the other side that is not roofless.
Reason flankCase(Probe& probe)
{
    const Hex* flank = probe.flank();
    return flank != nullptr && !probe.map->centreTerrain(*flank).isRoofless ? Reason::BlindBehindObstacle
                                                                            : Reason::None;
}

Reason behindObstacle(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const bool isOuterWall = terrain.is(Feature::OuterFactoryWall);
    const bool isFromCounter = probe.counters != nullptr && probe.counters->terrain;
    if ((probe.centre().isRoofless && !isOuterWall)
        || (terrain.isInherent && &terrain != &probe.centre() && !isFromCounter))
        return Reason::None;
    if (terrain.isBuilding() && !isOuterWall && probe.sight->isSpine() && probe.fromTarget % 2 == 1
        && !probe.sight->target.isBypass())
        return flankCase(probe);
    return Reason::BlindBehindObstacle;
}

Reason behindFactory(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (!sight.isSpine()) {
        const bool isNextToRoofless =
            probe.fromTarget == 1 && probe.map->centreTerrain(*sight.target.hex).isRoofless;
        return isNextToRoofless ? Reason::None : Reason::BlindBehindObstacle;
    }
    if (probe.fromTarget % 2 == 0)
        return Reason::BlindBehindCrest;
    return sight.source.isHighRoof || sight.target.isHighRoof ? flankCase(probe) : Reason::None;
}

Reason inBlindHex(Probe& probe, bool isCliff)
{
    const Sight& sight = *probe.sight;
    const Terrain& terrain = *probe.terrain;
    if (terrain.isObstacle && !terrain.isSideTerrain())
        return behindObstacle(probe);
    if (terrain.is(Category::Factory) && !terrain.is(Feature::InnerFactoryWall) && !probe.centre().isRoofless
        && (probe.isOutside || sight.target.level > 2 * terrain.height))
        return behindFactory(probe);
    if ((isCliff && !cliffFoot(probe)) || (sight.isBetweenEyes(probe.ground) && isBlind(probe, 0)))
        return Reason::BlindBehindCrest;
    if (terrain.is(Feature::BareOrchard))
        return probe.fromTarget == 1 ? probe.hinder() : Reason::None;
    return isCliff || terrain.is(Category::Open) || terrain.is(Category::Factory) ? Reason::None
                                                                                  : probe.hinder();
}

} // namespace

std::optional<int> cliffFoot(Probe& probe)
{
    const auto isCliff = [&](int side) { return probe.groundOf(side).is(Feature::Cliff); };
    if (!probe.isBeside() || probe.hex->cliffs.isEmpty() || !isCliff(probe.alongSide()))
        return std::nullopt;
    const Hex* across = probe.across(probe.alongSide());
    if (across == nullptr)
        return std::nullopt;
    return probe.sight->isEndHex(across) ? probe.hex->baseLevel
                                         : std::min(probe.hex->baseLevel, across->baseLevel);
}

bool isBlind(Probe& probe, const Obstacle& obstacle)
{
    const Sight& sight = *probe.sight;
    if (sight.source.level == sight.target.level)
        return false;
    const Slope slope = slopeOver(probe, obstacle);
    if (obstacle.isCliff && !sight.isSpine() && seesPastCliff(probe, slope, obstacle.height))
        return false;
    const int ground = obstacle.isCliff ? groundAtCliff(probe) : probe.ground;
    const bool addsHalf = (sight.source.isHighRoof || sight.target.isHighRoof) && probe.terrain->isHalfLevel
                          && probe.terrain->isBuilding();
    const int forRange = slope.toHigh / 5;
    const double hexes = 2 * ground + static_cast<int>(addsHalf) + forRange - slope.high - slope.low;
    if (obstacle.height > 0 || (obstacle.isCliff && probe.hex != sight.source.hex))
        return slope.toLow <= std::max(1.0, hexes + 2 * obstacle.height + 1);
    if (slope.toLow > std::max(0.0, hexes))
        return false;
    const bool isThroughDepression = !probe.hex->depressionSides.isEmpty()
                                     && probe.hex->depressionSides.has(probe.crossedSides().lowest());
    return !isThroughDepression || slope.toLow <= std::max(0.0, hexes - 2);
}

bool isBlind(Probe& probe, int height)
{
    return isBlind(probe, {height, probe.fromSource, probe.fromTarget});
}

/// A6.4, B10.23.
Reason blindHexes(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const Terrain& terrain = *probe.terrain;
    if (sight.source.isRaised && sight.isAtHigherEye(probe.top()) && isBlind(probe, terrain.height))
        return Reason::BlindUpSlope;
    if (terrain.is(Feature::Bocage) || (!terrain.is(Feature::Cliff) && !sight.isBetweenEyes(probe.top())))
        return Reason::None;
    const bool isCliff = terrain.is(Feature::Cliff) && !isOnSourcesCliff(probe);
    return isBlind(probe, {terrain.height, probe.fromSource, probe.fromTarget, isCliff})
               ? inBlindHex(probe, isCliff)
               : Reason::None;
}

} // namespace hexlens::los::rules
