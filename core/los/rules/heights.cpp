#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// The trees of an end's own hex, or those that border on it, do not stand above the line.
bool isCanopyAtEnd(Probe& probe)
{
    if (!probe.terrain->is(Feature::Orchard) && !probe.terrain->is(Feature::LightWoods))
        return false;
    return probe.isInEndHex() || (probe.isBeside() && probe.sight->isEndHex(probe.across(probe.alongSide())));
}

/// F6.4: from a hillock, all the brush and grain count as one hindrance.
bool looksOverHalfLevels(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    const auto looksDown = [&](const SightEnd& end) {
        return end.isRaised && end.level == probe.top() && sight.other(end).level < end.level;
    };
    return (isHillockCase(probe) && !sight.isUpSlope) || looksDown(sight.source) || looksDown(sight.target);
}

/// B10.2: the first half of the next hex down is no plateau.
bool isAtOwnCrest(Probe& probe, const SightEnd& end)
{
    return probe.rangeTo(end) == 1 && end.level > probe.hex->baseLevel && probe.isInNearHalf(end);
}

bool runsInDepression(Probe& probe)
{
    const Sight& sight = *probe.sight;
    return (probe.excusedHex != nullptr && probe.excusedHex->reach.contains(probe.point()))
           || (sight.target.isSunken && probe.hex->base.isDepression)
           || (sight.source.isSunken && probe.terrain->is(Category::Depression));
}

bool isShore(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    return probe.centre().is(Category::Water) && probe.terrain->height == 0
           && probe.rangeTo(sight.higher()) == 1
           && probe.map->centreTerrain(*sight.lower().hex).is(Category::Water);
}

Reason needsHeightAdvantage(Probe& probe, double rise)
{
    const Sight& sight = *probe.sight;
    const Terrain& terrain = *probe.terrain;
    if (rise == 0 && (isAtOwnCrest(probe, sight.source) || isAtOwnCrest(probe, sight.target)))
        return Reason::None;
    if (probe.isInEndHex() && (terrain.isHindrance || terrain.isLowerHindrance))
        return Reason::None;
    if (sight.hasRaisedEnd() || terrain.is(Feature::Bocage) || terrain.isPartyWall())
        return Reason::None;
    if (isUnderFactoryRoof(probe) && !terrain.is(Feature::OuterFactoryWall))
        return factoryRoof(probe, sight.target.level + 1);
    if (cliffFoot(probe).value_or(INT_MAX) < sight.highLevel() || runsInDepression(probe) || isShore(probe))
        return Reason::None;
    return terrain.is(Feature::Huts) || terrain.is(Feature::TowerHindrance) ? probe.hinder()
                                                                            : Reason::NoHeightAdvantage;
}

} // namespace

/// B6.2. VASL puts the parapets in two fixed strips, whichever way the bridge runs.
Reason bridge(Probe& probe)
{
    if (!probe.hex->bridgeLevel || !probe.sight->bothAt(*probe.hex->bridgeLevel))
        return Reason::None;
    const QPoint offset = probe.point() - probe.hex->centre;
    const bool isOnParapet = QRect(-16, -24, 9, 48).contains(offset) || QRect(7, -24, 9, 48).contains(offset);
    return isOnParapet ? probe.hinder() : Reason::None;
}

/// A6.2.
Reason higherGround(Probe& probe)
{
    if (probe.terrain->is(Category::Bridge))
        probe.excusedHex = probe.hex;
    const bool blocks = probe.ground > probe.sight->highEye() && probe.hex != probe.excusedHex
                        && cliffFoot(probe).value_or(INT_MAX) > probe.sight->highLevel();
    return blocks ? Reason::GroundHigher : Reason::None;
}

/// Orchards, bridges and the inside of factories, between ends at their ground level.
Reason underCanopy(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const Terrain& terrain = *probe.terrain;
    const auto isLevel = [&](const SightEnd& end) {
        return end.level + static_cast<int>(end.isCellar) == probe.ground;
    };
    if (!terrain.isSplit || !isLevel(sight.source) || !isLevel(sight.target))
        return Reason::None;
    if (sight.isUpSlope)
        return terrain.isObstacle ? Reason::CanopyUpSlope : probe.hinder();
    if (terrain.isLowerObstacle)
        return Reason::CanopyLevel;
    return terrain.isLowerHindrance ? probe.hinder() : Reason::None;
}

Reason halfLevelEffect(Probe& probe)
{
    if (!probe.terrain->isHalfLevel || probe.terrain->isSideTerrain())
        return Reason::None;
    return probe.terrain->isObstacle ? Reason::HalfLevelTerrain : probe.hinder();
}

/// A6.2, A6.7.
Reason halfLevel(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (!probe.terrain->isHalfLevel)
        return Reason::None;
    if (looksOverHalfLevels(probe)) {
        if (!probe.terrain->is(Feature::Crop) || std::exchange(probe.hillocks.hasMetCrop, true))
            return Reason::None;
        return sight.source.isRaised && sight.target.isRaised ? Reason::None : probe.hinder();
    }
    const bool hasOneHighRoof = (sight.source.isHighRoof && !sight.target.isRoof)
                                || (sight.target.isHighRoof && !sight.source.isRoof);
    return sight.bothAt(probe.top()) && !sight.isUpSlope && !hasOneHighRoof ? halfLevelEffect(probe)
                                                                            : Reason::None;
}

/// A6.2.
Reason higherThanBoth(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const Terrain& terrain = *probe.terrain;
    if (probe.ground + (terrain.isSideTerrain() ? terrain.height : terrain.fullHeight()) <= sight.highEye())
        return Reason::None;
    if (terrain.is(Feature::Bocage) || terrain.is(Feature::PartialOrchard) || terrain.is(Feature::Hillock))
        return Reason::None;
    if ((terrain.isSplit && probe.ground == sight.lowEye() && probe.ground == sight.highEye())
        || isCanopyAtEnd(probe))
        return Reason::None;
    if (terrain.isObstacle && !terrain.is(Feature::LightWoods))
        return Reason::TerrainHigher;
    if (terrain.is(Category::Factory))
        return probe.isOutside ? Reason::TerrainHigher : Reason::None;
    const bool isOverhead =
        (terrain.is(Category::Bridge) || terrain.isNamedRoad) && probe.ground > sight.highLevel();
    return isOverhead || sight.isUpSlope ? Reason::None : probe.hinder();
}

/// A6.2. It holds for bare ground too, which is why a plateau hides what lies below it.
Reason asHighAsHigherEnd(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    if (terrain.is(Feature::BareOrchard)) {
        if (probe.sight->isAtHigherEye(probe.ground))
            return needsHeightAdvantage(probe, 0);
        return probe.sight->isAtHigherEye(probe.top()) ? probe.hinder() : Reason::None;
    }
    const double rise = terrain.isBuilding() ? terrain.fullHeight() : terrain.height;
    return probe.sight->isAtHigherEye(probe.ground + rise) ? needsHeightAdvantage(probe, rise) : Reason::None;
}

} // namespace hexlens::los::rules
