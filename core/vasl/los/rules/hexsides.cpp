#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// The kinds of hexside terrain, other than cliffs and party walls.
enum class Barrier : std::uint8_t { Wall, LowDune, Bocage, Trees, Embankment };

Barrier barrierOf(const Terrain& terrain)
{
    switch (terrain.feature) {
    case Feature::LowDuneCrest: return Barrier::LowDune;
    case Feature::Bocage: return Barrier::Bocage;
    case Feature::PartialOrchard: return Barrier::Trees;
    default: return Barrier::Wall;
    }
}

/// B27.2: from below the top of a wall one sees only what is adjacent or higher.
Effect aroundEntrenchment(const LineFacts& line, const EndFacts& dugIn)
{
    return blockedIf(line.range > 1 && line.other(dugIn).level <= dugIn.level,
                     line.reasonAt(dugIn, Reason::FromEntrenchment, Reason::IntoEntrenchment));
}

/// O6.3: a cellar's windows are at ground level, so it too sees only what is adjacent or higher. In VASL an
/// embankment hides it only from the next hex, and a wall from any but that.
Effect aroundCellar(const Probe& probe, const EndFacts& cellar, Barrier barrier)
{
    const LineFacts& line = *probe.line;
    const EndFacts& other = line.other(cellar);
    const bool isEmbankment = barrier == Barrier::Embankment;
    const bool isHigher = other.level + static_cast<int>(other.isCellar && !isEmbankment) > cellar.level + 1;
    return blockedIf(line.range != 1 && !isHigher && (probe.rangeTo(cellar) == 1) == isEmbankment,
                     line.reasonAt(cellar, Reason::FromCellar, Reason::IntoCellar));
}

/// B9.2, B9.52, B14.2: what a barrier does to two ends in the open, if it belongs to neither.
Effect betweenOpenEnds(Probe& probe, Barrier barrier)
{
    const LineFacts& line = *probe.line;
    const bool isAtFoot = line.levels.areBoth(probe.ground);
    const Standing standing = line.levels.standingOf(probe.top());
    switch (barrier) {
    case Barrier::Wall:
    case Barrier::LowDune: return blockedIf(line.standsOn(probe.ground), Reason::HexsideTerrain);
    case Barrier::Embankment: return blockedIf(isAtFoot && !line.isUpSlope, Reason::HexsideTerrain);
    case Barrier::Bocage:
        if (standing >= Standing::AtHigherEnd)
            return {Reason::Bocage};
        return blockedIf(hidesLowerEnd(probe, probe.terrain->height), Reason::BlindBehindBocage);
    case Barrier::Trees: break;
    }
    if (standing <= Standing::AtLowerEnd)
        return {};
    return isAtFoot ? hinderedIf(true)
                    : blockedIf(hidesLowerEnd(probe, probe.terrain->height), Reason::BlindBehindOrchard);
}

/// Whether the side is one of the two that fork at the far end of the hexspine on which the line leaves the
/// end's hex. A wall along that hexspine leads the line through the fork, unless both its sides are walled.
bool isOpenFork(const Probe& probe, const EndFacts& end, int side)
{
    const int before = turnedSide(end.vertex, -1);
    const Hex* left = probe.map->neighbour(*end.hex, before);
    const Hex* right = probe.map->neighbour(*end.hex, end.vertex);
    if (left == nullptr || right == nullptr)
        return false;
    const auto isSide = [&](const Hex* hex, int wanted) {
        return (probe.hex == hex && side == wanted)
               || (probe.across(side) == hex && oppositeSide(side) == wanted);
    };
    return (isSide(left, end.vertex) || isSide(right, before))
           && right->sideTerrain[turnedSide(end.vertex, 4)]
           && (!left->sideTerrain[end.vertex] || !right->sideTerrain[before]);
}

/// A side of a hex next to the end's is the end's own if it is their common side, or a hexspine that radiates
/// from the end's hex. Trees are never its own, nor is bocage on a hexspine.
bool ownsSideOfNeighbour(const Probe& probe, const EndFacts& end, int side)
{
    const int turn = turnedSide(side, -probe.hex->sideFacing(end.hex->id));
    const std::optional<TerrainCode> recorded = probe.hex->sideTerrain[side];
    const Feature feature = recorded ? probe.map->terrain(*recorded).feature : Feature::None;
    const bool isLow = recorded && feature != Feature::PartialOrchard;
    if (recorded && (turn == 1 || turn == sideCount - 1))
        return isLow && feature != Feature::Bocage;
    const bool isStrayArt = !probe.groundOf(side).isSideTerrain();
    return (turn == 0 && isLow) || isStrayArt || (probe.line->isSpine() && isOpenFork(probe, end, side));
}

/// Two hexes out, only a spine line finds sides that are the end's own: the fork, and at a range of four a
/// wall that stops short of the line's way on.
bool ownsSideTwoOut(const Probe& probe, const EndFacts& end, int side)
{
    const Hex* across = probe.across(side);
    if (across != nullptr && across->rangeTo(*end.hex) == 1)
        return isOpenFork(probe, end, side);
    if (probe.line->follows(Clause::FarWallsBelongToNoEnd))
        return false;
    if (across == nullptr)
        return true;
    const auto isWalled = [&](int at) {
        const Hex* beyond = probe.across(at);
        return beyond != nullptr && beyond->sideTerrain[oppositeSide(at)];
    };
    return probe.rangeTo(probe.line->other(end)) == 2 && isWalled(side) && !isWalled(end.vertex);
}

/// VASL forgets that a wall which a piece has laid can be on a hexspine of an end's hex too.
bool isOnSpineOfAnEnd(const Probe& probe, int side, Barrier barrier)
{
    const Hex* across = probe.across(side);
    return barrier != Barrier::Bocage && across != nullptr
           && probe.line->isEitherEnd([&](const EndFacts& end) {
                  return probe.rangeTo(end) == 1 && across->rangeTo(*end.hex) == 1;
              });
}

/// B9.2: one sees over the hexside terrain of one's own hex. A pixel in the middle of a hex is on no side at
/// all.
bool belongsToAnEnd(Probe& probe, Barrier barrier)
{
    const LineFacts& line = *probe.line;
    if (probe.isInEndHex())
        return true;
    const int side = probe.nearest();
    if (side == noSide || (barrier == Barrier::Embankment && line.isEndHex(probe.across(side))))
        return true;
    if (probe.isLaidSide)
        return line.isEndHex(probe.across(side))
               || (line.isExact() && isOnSpineOfAnEnd(probe, side, barrier));
    const std::optional<TerrainCode> recorded = probe.hex->sideTerrain[side];
    if (recorded && *recorded != probe.terrain->code && probe.terrain->isSideTerrain()
        && line.follows(Clause::UnrecordedSideArtIsIgnored))
        return true;
    return line.isEitherEnd([&](const EndFacts& end) {
        const int range = probe.rangeTo(end);
        return range == 1 ? ownsSideOfNeighbour(probe, end, side)
                          : range == 2 && line.isSpine() && ownsSideTwoOut(probe, end, side);
    });
}

/// An end that is dug in is hidden even by its own hexsides, though not by a low dune.
Effect acrossBarrier(Probe& probe, Barrier barrier)
{
    const LineFacts& line = *probe.line;
    if (const EndFacts* dugIn = line.endThat(&EndFacts::isEntrenched);
        dugIn != nullptr && barrier != Barrier::LowDune)
        return aroundEntrenchment(line, *dugIn);
    if (const EndFacts* cellar = line.endThat(&EndFacts::isCellar))
        return aroundCellar(probe, *cellar, barrier);
    const Effect effect = betweenOpenEnds(probe, barrier);
    return effect.isNone() || belongsToAnEnd(probe, barrier) ? Effect{} : effect;
}

bool isNearestMarked(Probe& probe, SideSet marked, TerrainCode terrain)
{
    return probe.isNearestAny(marked) && probe.hex->sideTerrain[probe.nearest()] == terrain;
}

} // namespace

Effect hexsideBarrier(Probe& probe)
{
    return probe.terrain->isPartyWall() ? partyWall(probe) : acrossBarrier(probe, barrierOf(*probe.terrain));
}

/// B9.2. A cliff is a matter of blind hexes, and `hillocks` judges the walls that a raised end looks over.
Effect hexsideTerrain(Probe& probe)
{
    const bool applies =
        probe.terrain->isSideTerrain() && !probe.terrain->is(Feature::Cliff) && probe.line->raisedEnds() == 0;
    return applies ? hexsideBarrier(probe) : Effect{};
}

/// Embankments and partial orchards, which no pixel shows.
Effect markedHexsides(Probe& probe)
{
    const StockTerrain& stock = probe.map->table().stock();
    if (isNearestMarked(probe, probe.hex->embankments, stock.embankment))
        return acrossBarrier(probe, Barrier::Embankment);
    if (!isNearestMarked(probe, probe.hex->partialOrchards, stock.partialOrchard))
        return {};
    if (probe.terrain->isNamedWater)
        ++probe.ground; // the trees stand on the bank
    probe.terrain = &probe.map->terrain(stock.partialOrchard);
    return hexsideTerrain(probe);
}

} // namespace hexlens::los::rules
