#include "core/vasl/los/rules/line_facts.h"

#include <cmath>
#include <numbers>

namespace hexlens::los::rules {
namespace {

double spineTolerance(int range)
{
    if (range < 5)
        return 0.05;
    return range <= 15 ? 0.03 : 0.015;
}

/// The vertex by which a line with the slope of a hexspine leaves a hex.
int spineVertex(QPoint run, int range)
{
    const bool isRightward = run.x() > 0;
    if (run.y() == 0)
        return isRightward ? 2 : 5;
    if (run.x() == 0
        || std::abs(std::abs(static_cast<double>(run.y()) / run.x()) - std::numbers::sqrt3)
               >= spineTolerance(range))
        return noSide;
    if (run.y() < 0)
        return isRightward ? 1 : 0;
    return isRightward ? 3 : 4;
}

int exactSpineVertex(QPoint run)
{
    for (int vertex = 0; vertex < sideCount; ++vertex) {
        const std::int64_t x = std::int64_t{toCorner[vertex].x()} * ExactMap::nodeStep.x();
        const std::int64_t y = std::int64_t{toCorner[vertex].y()} * ExactMap::nodeStep.y();
        if (x * run.y() == y * run.x() && x * run.x() + y * run.y() > 0)
            return vertex;
    }
    return noSide;
}

int oppositeOrNone(int side)
{
    return side == noSide ? noSide : oppositeSide(side);
}

/// A6.3: to see into a depression, one must be a level higher for each hex of range.
bool isSunkenFor(const EndFacts& end, const EndFacts& other, int range)
{
    return end.end->location.isDepression
           && other.floorLevel() - end.floorLevel() <= (range == 1 ? 0 : range);
}

} // namespace

EndFacts::EndFacts(const Battlefield& field, const HexMap& map, const End& place)
    : end(&place),
      hex(&map.hex(place.hex)),
      terrain(&map.terrain(place.location.terrain)),
      aim(aimOf(map, place)),
      baseLevel(field.laidLevel(place.hex).value_or(hex->baseLevel)),
      level(baseLevel + place.location.level
            + static_cast<int>(place.isBypass() && hex->base.isDepression && !field.laidLevel(place.hex))),
      height(place.location.isHighRoof() ? level - 0.5 : level),
      eyeLevel(terrain->is(Feature::Cellar) ? height + 1 : height),
      isRoof(place.location.kind == LocationKind::Roof),
      isHighRoof(place.location.isHighRoof()),
      isCellar(terrain->is(Feature::Cellar)),
      isEntrenched(terrain->is(Category::Entrenchment))
{
}

LineFacts::LineFacts(const Battlefield& battlefield, const End& from, const End& to,
                     const TraceOptions& options, Way walked)
    : field(&battlefield),
      rules(options.rules.value_or(battlefield.rules())),
      clauses(Clauses::of(rules)),
      way(walked),
      map(isExact() ? static_cast<const HexMap*>(&battlefield.map().exact()) : &battlefield.map()),
      source(battlefield, *map, from),
      target(battlefield, *map, to),
      range(source.hex->rangeTo(*target.hex)),
      depth(options.depth)
{
    const QPoint run = target.aim - source.aim;
    if (isExact() && std::pair(run.x(), run.y()) < std::pair(0, 0))
        firstSide = oppositeSide(0); // so that ties turn with the board
    source.vertex = isExact() ? exactSpineVertex(run) : spineVertex(run, range);
    target.vertex = oppositeOrNone(source.vertex);
    findSides();
    isUpSlope = (source.leavesByAny(source.hex->slopes) && source.level >= target.level)
                || (target.leavesByAny(target.hex->slopes) && target.level >= source.level);
    source.isRaised = source.terrain->is(Feature::Hillock) || isUpSlope;
    target.isRaised = target.terrain->is(Feature::Hillock);
    source.isSunken = isSunkenFor(source, target, range) && !field->laidLevel(from.hex);
    target.isSunken = isSunkenFor(target, source, range) && !field->laidLevel(to.hex);
    findEyes();
    if (map->hasHillocks()) {
        findHillockBeside(source);
        findHillockBeside(target);
    }
    const HexCounters* counters = field->countersIn(other(firer()).hex->id);
    isInDark = field->nightRange() && (counters == nullptr || counters->light == Light::Dark);
}

void LineFacts::findEyes()
{
    const auto onTrack = [this](const EndFacts& end) { return end.eyeLevel + (isOnTrack(end) ? 0.5 : 0); };
    const auto overTall = [&](const EndFacts& end) {
        const bool isLifted = end.isRaised && !end.isCellar && follows(Clause::RaisedEndIsHalfHigher);
        return isLifted ? end.level + 0.5 : onTrack(end);
    };
    overTrack = {onTrack(source), onTrack(target)};
    highestEye = std::max(overTall(source), overTall(target));
}

void LineFacts::findSides()
{
    std::array<int, 2> fromCentre{noSide, noSide};
    if (source.aim.x() == target.aim.x())
        fromCentre[0] = target.aim.y() < source.aim.y() ? 0 : 3;
    else if (isSpine())
        fromCentre = {turnedSide(source.vertex, -1), source.vertex};
    else
        fromCentre[0] = crossedSides(*source.hex).firstFrom(firstSide);
    source.sides = source.isBypass() ? bypassSides(*source.hex) : fromCentre;
    target.sides = target.isBypass()
                       ? bypassSides(*target.hex)
                       : std::array{oppositeOrNone(fromCentre[0]), oppositeOrNone(fromCentre[1])};
}

std::array<int, 2> LineFacts::bypassSides(const Hex& hex) const
{
    SideSet crossed = crossedSides(hex);
    if (crossed.count() > 2) {
        for (int vertex = 0; vertex < sideCount; ++vertex) {
            if (hex.vertices.corners[vertex] == source.aim || hex.vertices.corners[vertex] == target.aim) {
                crossed.remove(vertex);
                crossed.remove(turnedSide(vertex, -1));
            }
        }
    }
    const int first = crossed.firstFrom(firstSide);
    if (first != noSide)
        crossed.remove(first);
    return {first, crossed.firstFrom(firstSide)};
}

void LineFacts::findHillockBeside(EndFacts& end) const
{
    for (const int side : end.sides) {
        const Hex* across = map->neighbour(*end.hex, side);
        if (!end.isRaised && across != nullptr && across->hillock != noHillock)
            end.adjacentHillock = across->hillock;
    }
}

} // namespace hexlens::los::rules
