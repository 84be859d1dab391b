#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// A vehicle that is seen only past this many others is taken as seen.
constexpr int deepestTrace = 4;
constexpr int barrageHeight = 2;
/// The most that the smoke of one hex hinders a line from outside it.
constexpr int thickestSmoke = 3;
constexpr int burningWreckSmoke = 2;

/// To counters, a vertex of a depression hex is at the hex's base.
int counterLevel(const EndFacts& end)
{
    return end.baseLevel + end.end->location.level;
}

/// Whether an end is inside something that fills its hex to this height.
bool isWithin(const EndFacts& end, int height)
{
    return end.end->location.level >= 0 && end.end->location.level < height;
}

/// Whether the whole line keeps to these levels.
bool keepsTo(const LineFacts& line, int lowest, int highest)
{
    return line.areBothEnds(
        [&](const EndFacts& end) { return counterLevel(end) >= lowest && counterLevel(end) <= highest; });
}

/// A line goes through a cloud if it keeps to the cloud's levels, or dips into it on its way down. In an
/// end's hex it does so from just on top of it. VASL takes the source for the one who is inside, in both
/// ends' hexes.
bool goesThrough(Probe& probe, const Smoke& cloud)
{
    const LineFacts& line = *probe.line;
    const int foot = line.baseLevelOf(*probe.hex);
    const int top = foot + cloud.height;
    const EndFacts* own = probe.endHere();
    if (own == nullptr)
        return line.isOnSlope || keepsTo(line, foot, top) || hidesLowerEnd(probe, cloud.height);
    return isWithin(line.follows(Clause::SmokeTestsItsOwnEnd) ? *own : line.source, cloud.height)
           || (counterLevel(*own) == top && counterLevel(line.other(*own)) < top);
}

bool goesThrough(Probe& probe, const Barrage& barrage)
{
    const LineFacts& line = *probe.line;
    const bool hasHeight = line.follows(Clause::AllFireHasAHeight);
    if ((barrage.isOuter && !hasHeight) || line.isOnSlope)
        return true;
    const auto isPart = [&](const Barrage& other) {
        return other.id == barrage.id && (hasHeight || !other.isOuter);
    };
    const auto isShelled = [&](const EndFacts& end) {
        const HexCounters* there = line.field->countersIn(end.hex->id);
        return there != nullptr && isWithin(end, barrageHeight)
               && std::ranges::any_of(there->barrages, isPart);
    };
    return keepsTo(line, barrage.level, barrage.level + barrageHeight - 1) || line.isEitherEnd(isShelled)
           || hidesLowerEnd(probe, barrageHeight);
}

/// Looking out of smoke costs one more for each cloud.
int cloudsAround(const EndFacts& end, const HexCounters& here)
{
    return toInt(
        std::ranges::count_if(here.smoke, [&](const Smoke& cloud) { return isWithin(end, cloud.height); }));
}

/// A24.
int smokeHindrance(Probe& probe)
{
    const HexCounters& here = *probe.counters;
    const EndFacts& firer = probe.line->firer();
    const int lookingOut = probe.hex == firer.hex ? cloudsAround(firer, here) : 0;
    int total = lookingOut;
    for (const Smoke& cloud : here.smoke)
        total += goesThrough(probe, cloud) ? cloud.hindrance : 0;
    if (total != 0 && here.hasBlaze() && here.hasVehicle())
        return burningWreckSmoke;
    return std::min(total, thickestSmoke + std::min(lookingOut, 1));
}

/// A vehicle is half a level high, so ends that are raised by as much look over it, unless it is on a hillock
/// too.
bool runsAtVehicleHeight(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    const bool looksOver = line.isUpSlope || (line.raisedEnds() == 2 && probe.hillocks.current == noHillock);
    const int level = line.baseLevelOf(*probe.hex);
    return !looksOver && keepsTo(line, level, level);
}

/// The vehicles at the centre or in bypass of one side, if both ends see them.
int vehiclesSeenAt(const Probe& probe, int side)
{
    const LineFacts& line = *probe.line;
    const int count = probe.counters->vehicles[side + 1];
    if (count == 0 || line.depth >= deepestTrace)
        return count;
    const End place = side == noSide ? baseEnd(*probe.map, probe.hex->id)
                                     : bypassEnd(*probe.map, probe.hex->id, side, side);
    const bool isSeen = line.areBothEnds([&](const EndFacts& end) {
        return !trace(*line.field, *end.end, place, {.depth = line.depth + 1, .rules = line.rules})
                    .isBlocked();
    });
    return isSeen ? count : 0;
}

/// D9.4. Vehicles are counted as the line enters their hex, once for each range. A burning one is smoke
/// instead.
int vehicleHindrance(Probe& probe)
{
    const bool isFirstLook = probe.isNewHex && !probe.isInEndHex() && probe.counters->hasVehicle()
                             && !probe.hindrances->has(Hindrance::Cause::Vehicle, probe.fromSource);
    if (!isFirstLook || probe.counters->hasBlaze() || !runsAtVehicleHeight(probe))
        return 0;
    // Asking where the pixel lies keeps the walk from skipping its like, so it is asked only if it matters.
    const bool hasBypass = std::ranges::any_of(std::span(probe.counters->vehicles).subspan(1),
                                               [](int count) { return count > 0; });
    const int bypassed = hasBypass ? probe.nearest() : noSide;
    return vehiclesSeenAt(probe, noSide) + (bypassed == noSide ? 0 : vehiclesSeenAt(probe, bypassed));
}

/// Counts a hindrance, and says whether it is one too many.
bool chokes(Probe& probe, Hindrance::Cause cause, int key, int value)
{
    if (value == 0)
        return false;
    probe.hinder(cause, key, 2 * value);
    return probe.isTooHindered();
}

} // namespace

/// Smoke, vehicles, and each concentration of artillery (C1.57).
Effect counters(Probe& probe)
{
    if (probe.counters == nullptr)
        return {};
    using Cause = Hindrance::Cause;
    const auto isChokedBy = [&](const Barrage& barrage) {
        return goesThrough(probe, barrage) && chokes(probe, Cause::Artillery, barrage.id, 1);
    };
    return blockedIf(chokes(probe, Cause::Smoke, probe.fromSource, smokeHindrance(probe))
                         || chokes(probe, Cause::Vehicle, probe.fromSource, vehicleHindrance(probe))
                         || std::ranges::any_of(probe.counters->barrages, isChokedBy),
                     Reason::TooHindered);
}

/// A cloud counts once for each end that is in it, with no limit.
Effect smokeWithinHex(Probe& probe)
{
    if (probe.counters == nullptr)
        return {};
    const LineFacts& line = *probe.line;
    int total = cloudsAround(line.firer(), *probe.counters);
    for (const EndFacts* end : {&line.source, &line.target}) {
        for (const Smoke& cloud : probe.counters->smoke)
            total += isWithin(*end, cloud.height) ? cloud.hindrance : 0;
    }
    return blockedIf(chokes(probe, Hindrance::Cause::Smoke, 0, total), Reason::TooHindered);
}

Effect darkness(const LineFacts& line, int range)
{
    if (!line.isInDark)
        return {};
    if (range > line.field->nightRange())
        return {Reason::BeyondNightRange};
    const HexCounters* atFirer = line.field->countersIn(line.firer().hex->id);
    return blockedIf(atFirer != nullptr && atFirer->light == Light::Lit, Reason::Dazzled);
}

Effect night(Probe& probe)
{
    return darkness(*probe.line, std::min(probe.fromSource, probe.line->range));
}

} // namespace hexlens::los::rules
