#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

constexpr std::int64_t wallThickness = 15;

Reason secondWall(Probe& probe)
{
    HillockHistory& history = probe.hillocks;
    if (history.firstWallHex == nullptr) {
        history.firstWallHex = probe.hex;
        history.firstWallSide = probe.nearest();
        history.firstWallPoint = probe.point();
        return Reason::None;
    }
    const int side = probe.nearest();
    const bool isFirstWall =
        (probe.hex == history.firstWallHex && side == history.firstWallSide)
        || (probe.across(side) == history.firstWallHex && oppositeSide(side) == history.firstWallSide);
    if (isFirstWall
        || squaredDistance(probe.point(), history.firstWallPoint) <= wallThickness * wallThickness)
        return Reason::None;
    const Reason reason = wallOrHedge(probe);
    const bool isOverlooked = reason == Reason::HexsideTerrain && probe.sight->isUpSlope;
    return reason == Reason::None || isOverlooked ? Reason::None : Reason::SecondWall;
}

Reason fromOneHillock(Probe& probe)
{
    if (probe.terrain->is(Feature::HillockSummit) || hasCrossedTooManyHillocks(probe))
        return Reason::Hillock;
    if (probe.terrain->isWallOrHedge())
        return secondWall(probe);
    const bool isSecondRubble = probe.terrain->is(Feature::Rubble) && probe.hillocks.firstRubble != nullptr
                                && probe.hex != probe.hillocks.firstRubble;
    return isSecondRubble ? Reason::SecondRubble : Reason::None;
}

Reason betweenLowEnds(Probe& probe)
{
    const auto isBehindIt = [&](const SightEnd& end) {
        return !end.isEntrenched && end.adjacentHillock != noHillock
               && end.adjacentHillock == probe.hillocks.current;
    };
    if (isBehindIt(probe.sight->source) || isBehindIt(probe.sight->target))
        return Reason::None;
    return probe.terrain->is(Feature::HillockSummit) ? Reason::Hillock : halfLevelEffect(probe);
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

bool isHillockCase(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    return (probe.hillocks.current != noHillock || sight.hasRaisedEnd()
            || sight.source.adjacentHillock != noHillock || sight.target.adjacentHillock != noHillock)
           && sight.bothAt(probe.top());
}

bool hasCrossedTooManyHillocks(const Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (sight.source.isRaised == sight.target.isRaised)
        return false;
    const SightEnd& raised = sight.source.isRaised ? sight.source : sight.target;
    const int count = probe.hillocks.crossedCount
                      - static_cast<int>(sight.other(raised).adjacentHillock != noHillock)
                      + static_cast<int>(raised.leavesByAny(raised.hex->slopes));
    // The source's own hillock is among those crossed; the target's is never left.
    return count > (sight.source.isRaised ? 2 : 1);
}

/// F6.4.
Reason hillocks(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (!isHillockCase(probe))
        return Reason::None;
    if (sight.source.isRaised && sight.target.isRaised) {
        const bool blocks =
            probe.terrain->is(Feature::HillockSummit) && probe.fromSource != 1 && probe.fromTarget != 1;
        return blocks ? Reason::Hillock : Reason::None;
    }
    return sight.hasRaisedEnd() ? fromOneHillock(probe) : betweenLowEnds(probe);
}

} // namespace hexlens::los::rules
