#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// A vehicle that is seen only past this many others is taken as seen.
constexpr int deepestTrace = 4;
constexpr int barrageHeight = 2;

/// To counters, a vertex of a depression hex is at the hex's base.
int counterLevel(const SightEnd& end)
{
    return end.hex->baseLevel + end.end->location.level;
}

bool isWithin(const SightEnd& end, int height)
{
    return end.end->location.level >= 0 && end.end->location.level < height;
}

int smokeValue(Probe& probe, const Smoke& cloud)
{
    const Sight& sight = *probe.sight;
    const int source = counterLevel(sight.source);
    const int target = counterLevel(sight.target);
    const int base = probe.hex->baseLevel;
    const int top = base + cloud.height;
    bool counts = false;
    if (probe.hex == sight.source.hex) {
        if (isWithin(sight.source, cloud.height))
            return cloud.hindrance + 1;
        counts = source == top && target < source;
    } else if (probe.hex == sight.target.hex) {
        // VASL asks here for the source's level, where the rulebook means the target's.
        counts = isWithin(sight.source, cloud.height) || (target == top && source < target);
    } else {
        counts = (std::min(source, target) >= base && std::max(source, target) <= top)
                 || isBlind(probe, cloud.height);
    }
    return counts ? cloud.hindrance : 0;
}

/// A24.
Reason smoke(Probe& probe)
{
    const SightEnd& source = probe.sight->source;
    int sum = 0;
    int most = 3;
    for (const Smoke& cloud : probe.counters->smoke) {
        sum += smokeValue(probe, cloud);
        if (probe.hex == source.hex && isWithin(source, cloud.height))
            most = 4;
    }
    if (sum == 0)
        return Reason::None;
    const bool isBurningWreck = probe.counters->hasBlaze() && probe.counters->hasVehicle();
    return probe.hinder(Hindrance::Cause::Smoke, probe.fromSource,
                        2 * (isBurningWreck ? 2 : std::min(sum, most)));
}

bool bothEndsSee(const Probe& probe, int side)
{
    const Sight& sight = *probe.sight;
    const End place = side == noSide ? baseEnd(*probe.map, probe.hex->id)
                                     : bypassEnd(*probe.map, probe.hex->id, side, side);
    const auto sees = [&](const SightEnd& end) {
        return !trace(*sight.field, *end.end, place, {.depth = sight.depth + 1}).isBlocked();
    };
    return sight.depth >= deepestTrace || (sees(sight.source) && sees(sight.target));
}

/// D9.4.
Reason vehicles(Probe& probe)
{
    const Sight& sight = *probe.sight;
    const HexCounters& here = *probe.counters;
    if (!probe.isNewHex || probe.isInEndHex() || !here.hasVehicle() || here.hasBlaze()
        || probe.hindrances->has(Hindrance::Cause::Vehicle, probe.fromSource))
        return Reason::None;
    if (counterLevel(sight.source) != probe.hex->baseLevel
        || counterLevel(sight.target) != probe.hex->baseLevel || sight.isUpSlope
        || (sight.source.isRaised && sight.target.isRaised && probe.hillocks.current == noHillock))
        return Reason::None;
    int count = 0;
    for (int side = noSide; side < sideCount; ++side) {
        if (here.vehicles[side + 1] > 0 && (side == noSide || side == probe.nearest())
            && bothEndsSee(probe, side))
            count += here.vehicles[side + 1];
    }
    return count == 0 ? Reason::None : probe.hinder(Hindrance::Cause::Vehicle, probe.fromSource, 2 * count);
}

bool isUnderBarrage(const Probe& probe, const SightEnd& end, int id)
{
    const HexCounters* there = probe.sight->field->countersIn(end.hex->id);
    return there != nullptr && isWithin(end, barrageHeight)
           && std::ranges::count(there->barrages, id, &Barrage::id) > 0;
}

/// C1.57.
Reason artillery(Probe& probe)
{
    const Sight& sight = *probe.sight;
    for (const Barrage& barrage : probe.counters->barrages) {
        const auto isLevel = [&](const SightEnd& end) {
            return counterLevel(end) >= barrage.level && counterLevel(end) < barrage.level + barrageHeight;
        };
        const bool hinders = (isLevel(sight.source) && isLevel(sight.target))
                             || isUnderBarrage(probe, sight.source, barrage.id)
                             || isUnderBarrage(probe, sight.target, barrage.id)
                             || isBlind(probe, barrageHeight);
        if (hinders && probe.hinder(Hindrance::Cause::Artillery, barrage.id, 2) != Reason::None)
            return Reason::TooHindered;
    }
    return Reason::None;
}

} // namespace

Reason counters(Probe& probe)
{
    return probe.counters == nullptr ? Reason::None : firstOf<smoke, vehicles, artillery>(probe);
}

int smokeWithinHex(const Probe& probe)
{
    if (probe.counters == nullptr)
        return 0;
    int sum = 0;
    for (const Smoke& cloud : probe.counters->smoke) {
        sum += isWithin(probe.sight->source, cloud.height) ? cloud.hindrance + 1 : 0;
        sum += isWithin(probe.sight->target, cloud.height) ? cloud.hindrance : 0;
    }
    return sum;
}

} // namespace hexlens::los::rules
