#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// Counts the effect's hindrance, and gives the reason if the line ends.
Reason settle(Probe& probe, Effect effect)
{
    if (!effect.hinders)
        return effect.block;
    probe.hinder();
    return probe.isTooHindered() ? Reason::TooHindered : Reason::None;
}

template <auto... rule>
Reason inTurn(Probe& probe)
{
    Reason reason = Reason::None;
    static_cast<void>((((reason = settle(probe, rule(probe))) == Reason::None) && ...));
    return reason;
}

/// An end's own hex and those abreast of it are not in its way, unless the end is a vertex. A vertex looks
/// past the open ground and the hexsides of its own hex, but not past what stands in it.
bool liesBetween(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    const auto stands = [&] { return !probe.terrain->isOpen() && !probe.terrain->isSideTerrain(); };
    if (const EndFacts* own = probe.endHere())
        return own->isBypass() && stands()
               && (own != &line.source || !line.follows(Clause::SourceHexNeverBlocks));
    const auto isAbreast = [&](const EndFacts& end) { return probe.rangeTo(line.other(end)) == line.range; };
    if (!line.isEitherEnd([&](const EndFacts& end) { return isAbreast(end) && !end.isBypass(); }))
        return true;
    // A spine line runs along the hexes abreast of the vertex that it is aimed at.
    return line.isSpine() && line.target.isBypass() && isAbreast(line.target) && stands();
}

/// A few pixels of an orchard or the like that the artist let stray over from the next hex.
bool isSpilledArt(Probe& probe)
{
    if (!probe.terrain->isInherent || probe.terrain == &probe.centre() || probe.line->isExact())
        return false; // the exact walk has left it out already
    if (probe.counters != nullptr && (!probe.counters->terrain.isEmpty() || probe.counters->hasEntrenchment))
        return false;
    static constexpr std::array<QPoint, 6> steps{
        {{0, -10}, {0, 10}, {-10, -10}, {10, -10}, {-10, 10}, {10, 10}}};
    const PixelGrid& pixels = probe.line->field->map().pixels();
    return std::ranges::none_of(steps, [&](QPoint step) {
        const QPoint near = probe.point() + step;
        return pixels.contains(near) && pixels[near].terrain == probe.terrain->code
               && probe.hex->border.contains(near);
    });
}

} // namespace

Reason applyAll(Probe& probe)
{
    probe.isLaidSide = false;
    if (probe.counters != nullptr)
        layCounterTerrain(probe);
    if (probe.terrain->is(Feature::NoData))
        return Reason::NoData;
    const Reason reason =
        inTurn<night, depressions, leavingBuilding, hexsideTerrain, markedHexsides, counters>(probe);
    if (reason != Reason::None || !liesBetween(probe) || isSpilledArt(probe))
        return reason;
    if (probe.line->isOnSlope)
        return inTurn<higherGround, alongSlope>(probe);
    return inTurn<bridge, deirLip, higherGround, underCanopy, halfLevel, higherThanBoth, asHighAsHigherEnd,
                  blindHexes, hillocks>(probe);
}

Reason applyWithinHex(Probe& probe)
{
    return inTurn<smokeWithinHex, floorsAndDecks>(probe);
}

} // namespace hexlens::los::rules
