#include "core/vasl/los/rules/rules.h"

#include <cmath>

namespace hexlens::los::rules {
namespace {

/// A screen as it is seen from above: the heights of the two ends, and its range from each.
struct Descent {
    double high;
    double low;
    int fromHigh;
    int toLow;
    bool isUnrounded;
};

Descent descentOver(const Probe& probe, const Screen& screen)
{
    const LineFacts& line = *probe.line;
    const bool isDownhill = &line.higher() == &line.source;
    // A raised source looks over what is just as high as the higher end.
    const int lift = static_cast<int>(line.source.isRaised && probe.top() == line.levels.high);
    // A party wall stands before its hex, which is thus the first blind one.
    const int nearer = static_cast<int>(probe.terrain->isPartyWall());
    const bool isUnrounded = line.follows(Clause::BlindHexesAreUnrounded);
    const double high = line.higher().height;
    const bool losesHalf = isUnrounded && high - (probe.ground + screen.height) > 1;
    return {(losesHalf ? std::floor(high) : high) + lift, line.lower().height,
            (isDownhill ? screen.fromSource : screen.fromTarget) - nearer,
            (isDownhill ? screen.fromTarget : screen.fromSource) + nearer, isUnrounded};
}

/// A6.4. An obstacle hides a hex for each of its levels, one more for each five hexes of range, one fewer for
/// each level of height advantage past the first, and one more for each level that the lower end lies below
/// its foot.
double blindHexesBehindObstacle(const Descent& descent, int foot, double height)
{
    const double forRange = descent.isUnrounded ? descent.fromHigh / 5.0 : std::trunc(descent.fromHigh / 5.0);
    const double advantage = descent.high - (foot + height);
    return height + forRange - (advantage - 1) + (foot - descent.low);
}

/// B10.23. A crest line hides one hex fewer than an obstacle of no height would, and so may hide none.
double blindHexesBelowCrest(const Descent& descent, int level, double height)
{
    return std::max(0.0, blindHexesBehindObstacle(descent, level, height) - 1);
}

/// An obstacle always hides one hex, but for bocage that is seen from well above.
double fewestBlindHexes(const Probe& probe, const Descent& descent)
{
    const bool isOverlooked = probe.terrain->is(Feature::Bocage) && descent.high - probe.top() >= 2;
    return isOverlooked && probe.line->follows(Clause::BocageMayHideNone) ? 0 : 1;
}

/// A cliff that a line crosses hides nothing in a depression, nor right beside an end: from the brink one
/// sees the foot, and so does one who stands above it.
bool seesPastCliff(Probe& probe, const Descent& descent, int height)
{
    const LineFacts& line = *probe.line;
    const bool isByHigh = descent.fromHigh == 1;
    const bool isByLow = descent.toLow == 1;
    const bool hidesLess = line.follows(Clause::CliffHidesLess);
    if (probe.hex->base.isDepression && (!hidesLess || probe.hex != line.target.hex))
        return true;
    if (hidesLess && descent.low >= probe.hex->baseLevel)
        return true;
    if (!isByHigh && !isByLow)
        return false;
    if (descent.low > probe.hex->baseLevel)
        return true;
    const bool isUpperHalf =
        (isByHigh && probe.isInNearHalf(line.higher())) || (isByLow && probe.isInFarHalf(line.lower()));
    return isUpperHalf && descent.high > height && probe.nearest() != noSide
           && probe.groundOf(probe.nearest()).is(Feature::Cliff);
}

/// A line across a cliff has to clear its top, and one along it only its foot.
int groundAtCliff(Probe& probe)
{
    if (!probe.line->isSpine())
        return std::max(probe.ground, probe.hex->baseLevel);
    const std::optional<int> foot = cliffFoot(probe);
    return foot && !probe.line->isEndHex(probe.across(probe.alongSide())) ? *foot : probe.ground;
}

bool isOnSourcesCliff(Probe& probe)
{
    const EndFacts& source = probe.line->source;
    const int side = probe.hex->sideFacing(source.hex->id);
    return side != noSide && source.leavesBy(oppositeSide(side)) && probe.groundOf(side).is(Feature::Cliff)
           && squaredDistance(probe.point(), probe.hex->samples[side])
                  < squaredDistance(probe.point(), probe.hex->centre);
}

/// Along a hexside, a building hides only if the hex across that side has a roof too.
Effect behindTwoRoofs(Probe& probe)
{
    const Hex* flank = probe.flank();
    return blockedIf(flank != nullptr && !probe.isRoofless(flank), Reason::BlindBehindObstacle);
}

/// Counted from the target, a spine line runs along a side of every other hex.
bool isBesideFromTarget(const Probe& probe)
{
    return probe.line->isExact() ? probe.isBeside() : probe.line->isSpine() && probe.fromTarget % 2 == 1;
}

/// What a pixel is, when the lower end lies in its blind hexes.
enum class Shade : std::uint8_t {
    None,
    Obstacle,
    Building, ///< along a hexside, where it takes two
    FactoryHall,
    Crest,
    Veil, ///< it hinders where an obstacle would block
};

Shade shadeOfObstacle(const Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    const bool isLaid = probe.counters != nullptr && !probe.counters->terrain.isEmpty();
    if (terrain.isInherent && &terrain != &probe.centre() && !isLaid)
        return Shade::None; // it belongs to the next hex
    if (terrain.is(Feature::OuterFactoryWall))
        return Shade::Obstacle; // it stands with or without a roof
    if (probe.centre().isRoofless)
        return Shade::None;
    return terrain.isBuilding() && isBesideFromTarget(probe) && !probe.line->target.isBypass()
               ? Shade::Building
               : Shade::Obstacle;
}

/// The hall's roof counts for a line that has been outdoors, or that ends above it.
bool isRoofedHall(const Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    return terrain.is(Category::Factory) && !terrain.is(Feature::InnerFactoryWall)
           && !probe.centre().isRoofless
           && (probe.isOutside || probe.line->target.level > 2 * terrain.height);
}

/// VASL lets all but open ground hinder, even a road or a wall. Bare trees do so only next to the target.
bool isVeil(const Probe& probe)
{
    if (probe.terrain->is(Feature::BareOrchard))
        return probe.fromTarget == 1;
    return !probe.terrain->is(Category::Open) && !probe.terrain->is(Category::Factory);
}

Shade shadeOf(Probe& probe, bool isCliff)
{
    if (probe.terrain->isObstacle && !probe.terrain->isSideTerrain())
        return shadeOfObstacle(probe);
    if (isRoofedHall(probe))
        return Shade::FactoryHall;
    const bool isCrest =
        probe.line->eyes.standingOf(probe.ground) == Standing::Between && hidesLowerEnd(probe, 0);
    if (isCrest || (isCliff && !cliffFoot(probe)))
        return Shade::Crest;
    return !isCliff && isVeil(probe) ? Shade::Veil : Shade::None;
}

/// One sees down into a roofless hex past the hall next to it. Along a hexspine VASL calls the hall a crest,
/// and along a hexside it heeds it only for an end on a roof.
Effect behindFactoryHall(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (isBesideFromTarget(probe))
        return line.isEitherEnd(&EndFacts::isHighRoof) ? behindTwoRoofs(probe) : Effect{};
    if (line.isSpine())
        return {Reason::BlindBehindCrest};
    return blockedIf(probe.fromTarget != 1 || !probe.isRoofless(line.target.hex),
                     Reason::BlindBehindObstacle);
}

Effect inShade(Probe& probe, Shade shade)
{
    switch (shade) {
    case Shade::None: break;
    case Shade::Obstacle: return {Reason::BlindBehindObstacle};
    case Shade::Building: return behindTwoRoofs(probe);
    case Shade::FactoryHall: return behindFactoryHall(probe);
    case Shade::Crest: return {Reason::BlindBehindCrest};
    case Shade::Veil: return hinderedIf(true);
    }
    return {};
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
    return probe.line->isEndHex(across) ? probe.hex->baseLevel
                                        : std::min(probe.hex->baseLevel, across->baseLevel);
}

bool hidesLowerEnd(Probe& probe, const Screen& screen)
{
    const LineFacts& line = *probe.line;
    if (line.levels.low == line.levels.high)
        return false;
    const Descent descent = descentOver(probe, screen);
    if (screen.isCliff && !line.isSpine() && seesPastCliff(probe, descent, screen.height))
        return false;
    const int foot = screen.isCliff ? groundAtCliff(probe) : probe.ground;
    // A building's half level counts only against the half level of a roof.
    const bool hasHalf =
        probe.terrain->isHalfLevel && probe.terrain->isBuilding() && line.isEitherEnd(&EndFacts::isHighRoof);
    const double height = screen.height + (hasHalf ? 0.5 : 0);
    if (screen.height > 0 || (screen.isCliff && probe.hex != line.source.hex)) {
        const int spared = static_cast<int>(screen.isCliff && line.follows(Clause::CliffHidesLess));
        return descent.toLow <= std::max(fewestBlindHexes(probe, descent),
                                         blindHexesBehindObstacle(descent, foot, height) - spared);
    }
    // A depression cuts a level into the crest.
    const SideSet notches = probe.hex->depressionSides;
    const bool isNotched = !notches.isEmpty() && notches.has(probe.firstCrossedSide());
    return descent.toLow <= blindHexesBelowCrest(descent, foot - static_cast<int>(isNotched), height);
}

bool hidesLowerEnd(Probe& probe, int height)
{
    return hidesLowerEnd(probe, {height, probe.fromSource, probe.fromTarget});
}

/// A6.4, B10.23, F2.3. What stands between the ends' heights has blind hexes, and so has any cliff. From
/// up-slope, so has what is as high as the higher end. Bocage has its own rule.
Effect blindHexes(Probe& probe)
{
    const LineFacts& line = *probe.line;
    const Terrain& terrain = *probe.terrain;
    const Standing standing = line.eyes.standingOf(probe.top());
    if (standing == Standing::AtHigherEnd && line.source.isRaised && hidesLowerEnd(probe, terrain.height))
        return terrain.is(Feature::BareOrchard) && line.follows(Clause::BareOrchardOnlyHinders)
                   ? hinderedIf(true)
                   : Effect{Reason::BlindUpSlope};
    const bool mayHide =
        terrain.is(Feature::Cliff) || (standing == Standing::Between && !terrain.is(Feature::Bocage));
    if (!mayHide)
        return {};
    const Screen screen{terrain.height, probe.fromSource, probe.fromTarget,
                        terrain.is(Feature::Cliff) && !isOnSourcesCliff(probe)};
    return hidesLowerEnd(probe, screen) ? inShade(probe, shadeOf(probe, screen.isCliff)) : Effect{};
}

} // namespace hexlens::los::rules
