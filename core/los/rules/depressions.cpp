#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

std::optional<int> floorOf(const Probe& probe)
{
    if (probe.hex->base.isDepression)
        return probe.hex->baseLevel;
    return probe.centre().is(Category::Bridge) ? std::optional(probe.hex->baseLevel - 1) : std::nullopt;
}

/// It does, unless it comes along the road.
bool passesUnderBridge(Probe& probe, const SightEnd& sunken)
{
    if (!probe.terrain->is(Category::Bridge) && !probe.terrain->is(Category::Road))
        return false;
    if (probe.sight->isSpine())
        return true;
    int side = noSide;
    if (&sunken == &probe.sight->source)
        side = probe.crossedSides().lowest();
    else if (probe.previousHex != nullptr)
        side = probe.hex->sideFacing(probe.previousHex->id);
    return side == noSide || !probe.groundOf(side).is(Category::Road);
}

bool isBank(Probe& probe, const SightEnd& sunken)
{
    const std::optional<int> floor = floorOf(probe);
    if (probe.ground <= sunken.height)
        return false;
    return !floor || (probe.ground != *floor && !passesUnderBridge(probe, sunken));
}

/// A6.3.
bool bankHides(Probe& probe, const SightEnd& sunken)
{
    if (!isBank(probe, sunken))
        return false;
    const Sight& sight = *probe.sight;
    const SightEnd& other = sight.other(sunken);
    const int range = probe.rangeTo(other);
    if (probe.hex != other.hex && range > other.height - sunken.height) {
        const bool runsAlong = sight.range == 1 && !sight.isSpine()
                               && sight.source.leavesByAny(sight.source.hex->depressionSides);
        const bool looksDown = range == 1 && probe.hex->base.isDepression
                               && other.level > probe.hex->baseLevel && probe.isInNearHalf(other);
        if (!runsAlong && !looksDown)
            return true;
    }
    return floorOf(probe) && range == 1 && probe.ground >= other.height && probe.isInFarHalf(other);
}

/// B19.51.
bool meetsCrestAtVertex(const Sight& sight, const SightEnd& sunken)
{
    if (!sight.isSpine() || sunken.height < sight.other(sunken).height)
        return false;
    const Hex& hex = *sunken.hex;
    return std::ranges::any_of(sunken.sides, [&](int side) {
        const Hex* across = sight.map->neighbour(hex, side);
        return across != nullptr
               && (across->baseLevel != hex.baseLevel
                   || (hex.depressionSides.has(side) && across->base.isDepression != hex.base.isDepression));
    });
}

Reason depressionAt(Probe& probe, const SightEnd& sunken, Reason byBank, Reason byCrest)
{
    if (!sunken.isSunken)
        return Reason::None;
    if (bankHides(probe, sunken))
        return byBank;
    if (probe.terrain->is(Feature::Cliff) && probe.hex == sunken.hex) {
        if (const Reason reason = blindHexes(probe); reason != Reason::None)
            return reason;
    }
    return meetsCrestAtVertex(*probe.sight, sunken) ? byCrest : Reason::None;
}

} // namespace

Reason depressions(Probe& probe)
{
    const Reason out =
        depressionAt(probe, probe.sight->source, Reason::ExitsDepression, Reason::ExitsCrestAtVertex);
    return out != Reason::None ? out
                               : depressionAt(probe, probe.sight->target, Reason::EntersDepression,
                                              Reason::EntersCrestAtVertex);
}

bool followsDepression(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const double climb = sight.target.height - sight.source.height;
    const bool climbsOut = sight.source.isSunken && climb >= 1;
    const bool dropsIn = sight.target.isSunken && climb <= -1 && probe.hex != sight.target.hex;
    if (sight.isSpine() || (!climbsOut && !dropsIn))
        return false;
    for (int side = 0; side < sideCount; ++side) {
        if (probe.crossedSides().has(side)
            && (probe.hex->depressionSides.has(side) || probe.groundOf(side).is(Category::Water))
            && (side == probe.nearest()) == climbsOut)
            return true;
    }
    return false;
}

/// F4.4.
Reason deirLip(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if ((!sight.source.isEntrenched && !sight.target.isEntrenched) || sight.source.level != sight.target.level
        || probe.previousHex == nullptr)
        return Reason::None;
    const auto isBelowLip = [&](const SightEnd& end) {
        return end.isEntrenched && std::ranges::none_of(end.hex->sideGround, [&](TerrainCode code) {
                   return probe.map->terrain(code).is(Feature::DeirLip);
               });
    };
    const bool wasInDeir = probe.map->centreTerrain(*probe.previousHex).is(Feature::Deir);
    if (wasInDeir == probe.centre().is(Feature::Deir) || !isBelowLip(wasInDeir ? sight.source : sight.target))
        return Reason::None;
    return cliffFoot(probe).value_or(INT_MAX) <= sight.highLevel() ? Reason::None : Reason::DeirLip;
}

} // namespace hexlens::los::rules
