#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

constexpr std::int64_t wallThickness = 15;

/// An end that is not dug in looks over the hillock that it stands right behind.
bool isOnAdjacentHillock(const Probe& probe)
{
    return probe.hillocks.current != noHillock && probe.line->isEitherEnd([&](const EndFacts& end) {
        return !end.isEntrenched && end.adjacentHillock == probe.hillocks.current;
    });
}

/// A summit is a hillock on a hillock, so only ends on the hillock and next to it see over it.
bool seesOverSummit(const Probe& probe)
{
    if (probe.line->raisedEnds() == 0)
        return isOnAdjacentHillock(probe);
    return probe.line->raisedEnds() == 2 && (probe.fromSource == 1 || probe.fromTarget == 1);
}

/// Notes the first wall or hedge, and says whether the pixel is of that one: on the same hexside, or right by
/// it.
bool isFirstWall(Probe& probe)
{
    std::optional<MetWall>& first = probe.hillocks.firstWall;
    const int side = probe.nearest();
    if (!first)
        first = MetWall{probe.hex, side, probe.point()};
    const std::int64_t near = wallThickness * (probe.line->isExact() ? ExactMap::pointsPerPixel : 1);
    return (probe.hex == first->hex && side == first->side)
           || (probe.across(side) == first->hex && oppositeSide(side) == first->side)
           || squaredDistance(probe.point(), first->point) <= near * near;
}

/// A wall past the first is in the way as it would be on flat ground. From up-slope, it only hides who is dug
/// in.
bool isSecondWall(Probe& probe)
{
    if (!probe.terrain->isWallOrHedge() || isFirstWall(probe))
        return false;
    const Effect onFlatGround = hexsideBarrier(probe);
    return onFlatGround.blocks() && (!probe.line->isUpSlope || onFlatGround.block != Reason::HexsideTerrain);
}

bool isSecondRubble(const Probe& probe)
{
    if (probe.fromTarget == 1 && probe.line->follows(Clause::RubbleByTargetIsFree))
        return false;
    const Hex* first = probe.hillocks.firstRubble;
    return probe.terrain->is(Feature::Rubble) && first != nullptr && first != probe.hex;
}

/// From a hillock down to the flat, one sees over one of each kind of half-level obstacle.
Effect pastFirstOfItsKind(Probe& probe)
{
    if (hasCrossedTooManyHillocks(probe))
        return {Reason::Hillock};
    return isSecondRubble(probe) ? Effect{Reason::SecondRubble}
                                 : blockedIf(isSecondWall(probe), Reason::SecondWall);
}

} // namespace

void noteHillocks(Probe& probe)
{
    HillockHistory& history = probe.hillocks;
    if (history.current == noHillock) {
        history.current = probe.hex->hillock;
    } else if (probe.hex->hillock == noHillock) {
        const auto known = std::span(history.crossed).first(history.crossedCount);
        if (known.size() < history.crossed.size() && std::ranges::find(known, history.current) == known.end())
            history.crossed[history.crossedCount++] = history.current;
        history.current = noHillock;
    }
    if (history.firstRubble == nullptr && probe.terrain->is(Feature::Rubble)
        && probe.terrain == &probe.centre())
        history.firstRubble = probe.hex;
}

bool skimsHillocks(const Probe& probe)
{
    const auto isAtHillock = [](const EndFacts& end) {
        return end.isRaised || end.adjacentHillock != noHillock;
    };
    return probe.line->levels.areBoth(probe.top())
           && (probe.hillocks.current != noHillock || probe.line->isEitherEnd(isAtHillock));
}

/// A raised end sees over one hillock. The one that the low end stands behind is free, and a slope uses up
/// the one.
bool hasCrossedTooManyHillocks(const Probe& probe)
{
    const LineFacts& line = *probe.line;
    if (line.raisedEnds() != 1)
        return false;
    const EndFacts& raised = line.source.isRaised ? line.source : line.target;
    int allowed = raised.leavesByAny(raised.hex->slopes) ? 0 : 1;
    if (line.other(raised).adjacentHillock != noHillock)
        ++allowed;
    if (line.source.isRaised)
        ++allowed; // its own hillock is among those that the line has left
    return probe.hillocks.crossedCount > allowed;
}

/// F6.4. A hillock is half a level high, and lifts those on it by as much.
Effect hillocks(Probe& probe)
{
    if (!skimsHillocks(probe))
        return {};
    if (probe.terrain->is(Feature::HillockSummit))
        return blockedIf(!seesOverSummit(probe), Reason::Hillock);
    if (probe.line->raisedEnds() == 1)
        return pastFirstOfItsKind(probe);
    const bool looksOver = probe.line->raisedEnds() == 2 || isOnAdjacentHillock(probe);
    return looksOver ? Effect{} : throughHalfLevel(*probe.terrain);
}

} // namespace hexlens::los::rules
