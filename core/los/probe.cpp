#include "core/los/probe.h"

#include "core/los/rules/rules.h"

namespace hexlens::los {

Probe::Probe(const Sight& line, Hindrances& found)
    : sight(&line),
      map(line.map),
      hindrances(&found),
      hex(line.source.hex),
      counters(line.field->countersIn(hex->id)),
      fromTarget(line.range),
      isOutside(!centre().isBuilding())
{
    if (line.source.isRaised)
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
    counters = sight->field->countersIn(next.id);
    fromSource = next.rangeTo(*sight->source.hex);
    fromTarget = next.rangeTo(*sight->target.hex);
    if (!isSteppingBack && rules::followsDepression(*this))
        excusedHex = hex;
    rules::noteHillocks(*this);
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
        m_crossed = sight->crossedSides(*hex);
    }
    return m_crossed;
}

bool Probe::isInNearHalf(const SightEnd& seenFrom)
{
    return squaredDistance(point(), seenFrom.hex->centre)
           < squaredDistance(hex->centre, seenFrom.hex->centre);
}

bool Probe::isInFarHalf(const SightEnd& seenFrom)
{
    return squaredDistance(point(), seenFrom.hex->centre)
           > squaredDistance(hex->centre, seenFrom.hex->centre);
}

std::array<int, 2> Probe::parallelSides() const
{
    return {turnedSide(sight->source.vertex, 1), turnedSide(sight->source.vertex, 4)};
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

/// In halves.
int Probe::terrainHindrance()
{
    const auto isRoofless = [this](const Hex* other) {
        return other != nullptr && map->centreTerrain(*other).isRoofless;
    };
    if (terrain->isRoofless || (terrain->is(Feature::LightWoods) && (!isBeside() || flank() != nullptr)))
        return 4;
    if (isBeside() && std::ranges::any_of(parallelSides(), [&](int side) { return isRoofless(across(side)); })
        && isRoofless(flank()))
        return 4;
    return terrain->is(Feature::LightCrop) ? 1 : 2;
}

Reason Probe::hinder()
{
    if (fromSource >= sight->range || fromTarget >= sight->range)
        return Reason::None;
    return hinder(Hindrance::Cause::Terrain, fromSource, terrainHindrance());
}

Reason Probe::hinder(Hindrance::Cause cause, int key, int halves)
{
    hindrances->add({cause, terrain->code, key, halves, hex->id, m_point});
    return hindrances->total() >= Hindrances::blockingTotal ? Reason::TooHindered : Reason::None;
}

} // namespace hexlens::los
