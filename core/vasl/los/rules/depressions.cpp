#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// The level of the bed, if the hex has a depression in it or under its bridge.
std::optional<int> bedOf(const Probe& probe)
{
    if (probe.hex->base.isDepression)
        return probe.hex->baseLevel;
    return probe.centre().is(Category::Bridge) ? std::optional(probe.hex->baseLevel - 1) : std::nullopt;
}

/// A line that meets a bridge or its road passes under it, unless it comes along the road.
bool passesUnderBridge(Probe& probe, const EndFacts& sunken)
{
    if (!probe.terrain->is(Category::Bridge) && !probe.terrain->is(Category::Road))
        return false;
    if (probe.line->isSpine())
        return true;
    int side = noSide;
    if (&sunken == &probe.line->source)
        side = probe.firstCrossedSide();
    else if (probe.previousHex != nullptr)
        side = probe.hex->sideFacing(probe.previousHex->id);
    return side == noSide || !probe.groundOf(side).is(Category::Road);
}

/// Ground above the sunken end, other than a depression's bed or what spans it.
bool isBank(Probe& probe, const EndFacts& sunken)
{
    if (probe.ground <= sunken.height)
        return false;
    const std::optional<int> bed = bedOf(probe);
    return !bed || (probe.ground != *bed && !passesUnderBridge(probe, sunken));
}

/// The bank of a depression next to the other end, on the side that faces the viewer or on the one beyond.
enum class BankBy : std::uint8_t { Neither, NearSide, FarSide };

BankBy bankBy(Probe& probe, const EndFacts& viewer)
{
    if (probe.rangeTo(viewer) != 1 || !bedOf(probe))
        return BankBy::Neither;
    if (probe.isInNearHalf(viewer))
        return BankBy::NearSide;
    return probe.isInFarHalf(viewer) ? BankBy::FarSide : BankBy::Neither;
}

/// A6.3: one sees over a bank only from a level higher for each hex of range to it. Two hexes that a
/// depression joins see each other whatever their art. In a depression next to the viewer, the near bank is
/// under his feet, and the far one hides if it is as high as he is.
bool bankHides(Probe& probe, const EndFacts& sunken)
{
    const LineFacts& line = *probe.line;
    const EndFacts& viewer = line.other(sunken);
    switch (bankBy(probe, viewer)) {
    case BankBy::Neither: break;
    case BankBy::NearSide:
        if (probe.hex->base.isDepression && viewer.level > probe.hex->baseLevel)
            return false;
        break;
    case BankBy::FarSide:
        if (probe.ground >= viewer.height)
            return true;
        break;
    }
    const bool areJoined =
        line.range == 1 && !line.isSpine() && line.source.leavesByAny(line.source.hex->depressionSides);
    const bool seesOver = probe.hex == viewer.hex || viewer.height - sunken.height >= probe.rangeTo(viewer);
    return !areJoined && !seesOver;
}

/// B19.51.
bool meetsCrestAtVertex(const LineFacts& line, const EndFacts& sunken)
{
    if (!line.isSpine() || sunken.height < line.other(sunken).height)
        return false;
    if (sunken.terrain->is(Category::Bridge) && line.follows(Clause::BridgeEndHasNoCrest))
        return false;
    const Hex& hex = *sunken.hex;
    return std::ranges::any_of(sunken.sides, [&](int side) {
        const Hex* across = line.map->neighbour(hex, side);
        return across != nullptr
               && (across->baseLevel != hex.baseLevel
                   || (hex.depressionSides.has(side) && across->base.isDepression != hex.base.isDepression));
    });
}

/// Three things can hide an end in a depression: a bank, a cliff of its own hex, and a crest at its vertex.
Effect aroundSunkenEnd(Probe& probe, const EndFacts& sunken)
{
    const LineFacts& line = *probe.line;
    if (isBank(probe, sunken) && bankHides(probe, sunken))
        return {line.reasonAt(sunken, Reason::ExitsDepression, Reason::EntersDepression)};
    const bool isOwnCliff = probe.hex == sunken.hex && probe.terrain->is(Feature::Cliff);
    if (const Effect cliff = isOwnCliff ? blindHexes(probe) : Effect{}; cliff.blocks())
        return cliff;
    return blockedIf(meetsCrestAtVertex(line, sunken),
                     line.reasonAt(sunken, Reason::ExitsCrestAtVertex, Reason::EntersCrestAtVertex));
}

} // namespace

Effect depressions(Probe& probe)
{
    const LineFacts& line = *probe.line;
    const Effect out = line.source.isSunken ? aroundSunkenEnd(probe, line.source) : Effect{};
    return out.isNone() && line.target.isSunken ? aroundSunkenEnd(probe, line.target) : out;
}

bool followsDepression(Probe& probe)
{
    const LineFacts& line = *probe.line;
    const double climb = line.target.height - line.source.height;
    const bool climbsOut = line.source.isSunken && climb >= 1;
    const bool dropsIn = line.target.isSunken && climb <= -1 && probe.hex != line.target.hex;
    if (line.isSpine() || (!climbsOut && !dropsIn))
        return false;
    for (int side = 0; side < sideCount; ++side) {
        if (probe.crossedSides().has(side)
            && (probe.hex->depressionSides.has(side) || probe.groundOf(side).is(Category::Water))
            && (side == probe.nearest()) == climbsOut)
            return true;
    }
    return false;
}

/// F4.4. An entrenchment in a deir, away from its lip, is hidden from its own level where the line passes the
/// deir's edge, or in later rules as soon as any hex lies between.
Effect deirLip(Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (!line.isEitherEnd(&EndFacts::isEntrenched) || line.levels.low != line.levels.high
        || cliffFoot(probe).value_or(INT_MAX) <= line.levels.high)
        return {};
    const auto isLip = [&](TerrainCode code) { return probe.map->terrain(code).is(Feature::DeirLip); };
    const auto isDugInDeep = [&](const EndFacts& end) {
        return end.isEntrenched && std::ranges::none_of(end.hex->sideGround, isLip);
    };
    const auto isDeir = [&](const Hex* hex) { return probe.map->centreTerrain(*hex).is(Feature::Deir); };
    if (line.follows(Clause::DeirHidesOutright))
        return blockedIf(
            line.isEitherEnd([&](const EndFacts& end) { return isDeir(end.hex) && isDugInDeep(end); }),
            Reason::DeirLip);
    if (probe.previousHex == nullptr)
        return {};
    const bool isLeaving = isDeir(probe.previousHex);
    return blockedIf(isLeaving != isDeir(probe.hex) && isDugInDeep(isLeaving ? line.source : line.target),
                     Reason::DeirLip);
}

} // namespace hexlens::los::rules
