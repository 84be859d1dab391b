#include "core/vasl/los/rules/probe.h"

#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {

Probe::Probe(const LineFacts& facts, Hindrances& found)
    : line(&facts),
      map(facts.map),
      hindrances(&found),
      hex(facts.source.hex),
      counters(facts.field->countersIn(hex->id)),
      fromTarget(facts.range),
      isOutside(!centre().isBuilding())
{
    if (facts.source.isRaised)
        hillocks.current = hex->hillock;
}

void Probe::enter(const Hex& next)
{
    isNewHex = &next != hex;
    if (!isNewHex)
        return;
    const bool isSteppingBack = &next == previousHex;
    if (!isSteppingBack)
        previousHex = hex;
    hex = &next;
    counters = line->field->countersIn(next.id);
    fromSource = next.rangeTo(*line->source.hex);
    fromTarget = next.rangeTo(*line->target.hex);
    if (!isSteppingBack && followsDepression(*this))
        excusedHex = hex;
    noteHillocks(*this);
}

int Probe::nearest()
{
    if (m_nearestHex != hex) {
        m_nearestHex = hex;
        m_nearest = hex->nearestLocation(point());
    }
    return m_nearest;
}

SideSet Probe::crossedSides()
{
    if (m_crossedHex != hex) {
        m_crossedHex = hex;
        m_crossed = line->crossedSides(*hex);
    }
    return m_crossed;
}

bool Probe::isInNearHalf(const EndFacts& seenFrom)
{
    return squaredDistance(point(), seenFrom.hex->centre)
           < squaredDistance(hex->centre, seenFrom.hex->centre);
}

bool Probe::isInFarHalf(const EndFacts& seenFrom)
{
    return squaredDistance(point(), seenFrom.hex->centre)
           > squaredDistance(hex->centre, seenFrom.hex->centre);
}

std::array<int, 2> Probe::parallelSides() const
{
    return {turnedSide(line->source.vertex, 1), turnedSide(line->source.vertex, 4)};
}

int Probe::alongSide()
{
    const auto [first, second] = parallelSides();
    return squaredDistance(point(), hex->samples[first]) < squaredDistance(point(), hex->samples[second])
               ? first
               : second;
}

const Hex* Probe::flank()
{
    const auto [first, second] = parallelSides();
    return nearest() == first || nearest() == second ? across(nearest()) : nullptr;
}

/// Light woods and the debris of a roofless building hinder twice. Along a hexside the hex across it counts
/// too, and light woods count twice only at that side.
bool Probe::isDense()
{
    if (terrain->isRoofless)
        return true;
    if (!isBeside())
        return terrain->is(Feature::LightWoods);
    if (terrain->is(Feature::LightWoods))
        return flank() != nullptr;
    return std::ranges::any_of(parallelSides(), [this](int side) { return isRoofless(across(side)); })
           && isRoofless(flank());
}

void Probe::hinder()
{
    if (std::max(fromSource, fromTarget) >= line->range)
        return;
    const int plainHalves = terrain->is(Feature::LightCrop) ? 1 : 2;
    hinder(Hindrance::Cause::Terrain, fromSource, isDense() ? 4 : plainHalves);
}

void Probe::hinder(Hindrance::Cause cause, int key, int halves)
{
    hindrances->add({cause, terrain->code, key, halves, hex->id, m_point});
}

} // namespace hexlens::los::rules
