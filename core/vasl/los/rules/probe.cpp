#include "core/vasl/los/rules/probe.h"

#include "core/vasl/los/rules/rules.h"

#include <QtMath>

namespace hexlens::los::rules {
namespace {

/// From water to water, or between water and a pier.
bool runsOverWater(const LineFacts& line)
{
    const auto isAfloat = [](const EndFacts& end) { return end.terrain->is(Category::Water); };
    return line.isEitherEnd(isAfloat) && line.areBothEnds([&](const EndFacts& end) {
        return isAfloat(end) || end.terrain->is(Feature::Pier);
    });
}

} // namespace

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

std::array<QPoint, 2> Probe::pixelsOnMap()
{
    if (!line->isExact())
        return {point(), point()};
    const QPointF run = line->target.aim - line->source.aim;
    const QPointF aside = QPointF(run.y(), -run.x()) / (2 * std::max(std::hypot(run.x(), run.y()), 1.0));
    const QPointF middle = line->field->map().exact().toMap(point());
    const auto pixelAt = [](QPointF at) { return QPoint(qFloor(at.x()), qFloor(at.y())); };
    return {pixelAt(middle + aside), pixelAt(middle - aside)};
}

int Probe::nearest()
{
    if (m_nearestHex != hex) {
        m_nearestHex = hex;
        m_nearest = hex->nearestLocation(point(), line->firstSide);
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
    if (line->follows(Clause::HindersOnlyAtNearSide) && isBeside()
        && std::ranges::count(parallelSides(), nearest()) == 0)
        return;
    if (terrain->is(Feature::Pier) && line->follows(Clause::PierHindersOverWater) && !runsOverWater(*line))
        return;
    const int plainHalves = terrain->is(Feature::LightCrop) ? 1 : 2;
    hinder(Hindrance::Cause::Terrain, fromSource, isDense() ? 4 : plainHalves);
}

void Probe::hinder(Hindrance::Cause cause, int key, int halves)
{
    hindrances->add({cause, terrain->code, key, halves, hex->id, m_point});
}

} // namespace hexlens::los::rules
