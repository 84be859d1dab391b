#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// Rubble and the like, in place of what the board has.
void layCounterTerrain(Probe& probe)
{
    if (probe.counters == nullptr || !probe.counters->terrain || probe.isInEndHex())
        return;
    const CounterTerrain& laid = *probe.counters->terrain;
    if (laid.side != noSide && laid.side != probe.crossedSides().lowest())
        return;
    probe.terrain = &probe.map->terrain(laid.terrain);
    probe.ground = laid.level.value_or(probe.ground);
}

/// Terrain in an end's own hex, or no nearer than the other end, is in the way only of a vertex.
bool liesBetween(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.isInEndHex()) {
        return ((probe.hex == sight.source.hex && sight.source.isBypass())
                || (probe.hex == sight.target.hex && sight.target.isBypass()))
               && !probe.terrain->isOpen() && !probe.terrain->isSideTerrain();
    }
    if ((probe.fromTarget != sight.range || sight.source.isBypass())
        && (probe.fromSource != sight.range || sight.target.isBypass()))
        return true;
    return sight.target.isBypass() && probe.fromSource == sight.range && sight.isSpine()
           && !probe.terrain->isOpen() && !probe.terrain->isSideTerrain();
}

/// A few pixels of an orchard or the like that the artist let stray over from the next hex.
bool isSpilledArt(Probe& probe)
{
    if (!probe.terrain->isInherent || probe.terrain == &probe.centre())
        return false;
    if (probe.counters != nullptr && (probe.counters->terrain || probe.counters->hasEntrenchment))
        return false;
    static constexpr std::array<QPoint, 6> steps{
        {{0, -10}, {0, 10}, {-10, -10}, {10, -10}, {-10, 10}, {10, 10}}};
    const PixelGrid& pixels = probe.map->pixels();
    return std::ranges::none_of(steps, [&](QPoint step) {
        const QPoint near = probe.point() + step;
        return pixels.contains(near) && pixels[near].terrain == probe.terrain->code
               && probe.hex->border.contains(near);
    });
}

Reason heights(Probe& probe)
{
    if (!liesBetween(probe) || isSpilledArt(probe))
        return Reason::None;
    return firstOf<bridge, deirLip, higherGround, underCanopy, halfLevel, higherThanBoth, asHighAsHigherEnd,
                   blindHexes, hillocks>(probe);
}

} // namespace

Reason judge(Probe& probe)
{
    layCounterTerrain(probe);
    return firstOf<night, depressions, leavingBuilding, hexsideTerrain, markedHexsides, counters, heights>(
        probe);
}

Reason withinHex(Probe& probe)
{
    const SightEnd& source = probe.sight->source;
    const SightEnd& target = probe.sight->target;
    if (const int smoke = smokeWithinHex(probe); smoke > 0) {
        if (const Reason reason = probe.hinder(Hindrance::Cause::Smoke, 0, 2 * smoke); reason != Reason::None)
            return reason;
    }
    if (source.terrain->isHouse() && target.terrain->isHouse()
        && (std::abs(source.level - target.level) > 1 || !probe.hex->hasStairway))
        return Reason::NoStairway;
    if ((source.terrain->is(Category::Bridge) && !target.isBypass())
        || (target.terrain->is(Category::Bridge) && !source.isBypass()))
        return Reason::UnderBridge;
    return Reason::None;
}

Reason night(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (!sight.isInDark)
        return Reason::None;
    if (probe.fromSource > sight.field->nightRange() && sight.range > sight.field->nightRange())
        return Reason::BeyondNightRange;
    const HexCounters* atSource = sight.field->countersIn(sight.source.hex->id);
    return atSource != nullptr && atSource->light == Light::Lit ? Reason::Dazzled : Reason::None;
}

} // namespace hexlens::los::rules
