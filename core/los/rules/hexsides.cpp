#include "core/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

Reason blockedIf(bool blocks, Reason reason)
{
    return blocks ? reason : Reason::None;
}

/// B27.2. None if neither end is entrenched.
std::optional<Reason> entrenchedBehind(const Sight& sight)
{
    if (sight.source.isEntrenched)
        return blockedIf(sight.range > 1 && sight.target.level <= sight.source.level,
                         Reason::FromEntrenchment);
    if (sight.target.isEntrenched)
        return blockedIf(sight.range > 1 && sight.target.level >= sight.source.level,
                         Reason::IntoEntrenchment);
    return std::nullopt;
}

/// O6.3. None if neither end is in a cellar. An embankment hides a cellar from just the hexes that a wall
/// does not.
std::optional<Reason> cellarBehind(const Probe& probe, bool isEmbankment)
{
    const SightEnd& source = probe.sight->source;
    const SightEnd& target = probe.sight->target;
    const auto isHidden = [&](const SightEnd& end) {
        return probe.sight->range != 1 && (probe.rangeTo(end) == 1) == isEmbankment;
    };
    if (source.isCellar) {
        const int targetLevel = target.level + static_cast<int>(target.isCellar && !isEmbankment);
        return blockedIf(isHidden(source) && targetLevel <= source.level + 1, Reason::FromCellar);
    }
    if (target.isCellar)
        return blockedIf(isHidden(target) && target.level + 1 >= source.level, Reason::IntoCellar);
    return std::nullopt;
}

bool eitherEndMayIgnore(Probe& probe)
{
    return mayIgnoreHexside(probe, probe.sight->source) || mayIgnoreHexside(probe, probe.sight->target);
}

/// B9.52.
Reason bocage(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.top() >= sight.highLevel() && probe.top() > sight.lowLevel())
        return Reason::Bocage;
    return blockedIf(isBlind(probe, probe.terrain->height), Reason::BlindBehindBocage);
}

/// B14.2.
Reason partialOrchard(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (probe.top() <= sight.lowLevel() && probe.top() < sight.highLevel())
        return Reason::None;
    if (sight.bothAt(probe.ground))
        return probe.hinder();
    return blockedIf(isBlind(probe, probe.terrain->height), Reason::BlindBehindOrchard);
}

Reason embankment(Probe& probe)
{
    const Sight& sight = *probe.sight;
    if (const std::optional<Reason> reason = entrenchedBehind(sight))
        return *reason;
    if (const std::optional<Reason> reason = cellarBehind(probe, true))
        return *reason;
    if (sight.isUpSlope || probe.isInEndHex() || sight.isEndHex(probe.across(probe.nearest())))
        return Reason::None;
    return blockedIf(sight.bothAt(probe.ground) && !eitherEndMayIgnore(probe), Reason::HexsideTerrain);
}

bool isNearestMarked(Probe& probe, SideSet marked, TerrainCode terrain)
{
    return probe.isNearestAny(marked) && probe.hex->sideTerrain[probe.nearest()] == terrain;
}

/// The wall lies along the hexspine that leaves the end's hex, and ends at a fork that is not walled all
/// round.
bool isOpenFork(const Probe& probe, const SightEnd& end, int side)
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

bool mayIgnoreOnSpine(const Probe& probe, const SightEnd& end, int side)
{
    const Hex* across = probe.across(side);
    if (probe.rangeTo(end) != 2 || (across != nullptr && across->rangeTo(*end.hex) == 1))
        return isOpenFork(probe, end, side);
    if (across == nullptr)
        return true;
    const Hex* ahead = probe.across(end.vertex);
    return across->sideTerrain[oppositeSide(side)] && probe.rangeTo(probe.sight->other(end)) == 2
           && (ahead == nullptr || !ahead->sideTerrain[oppositeSide(end.vertex)]);
}

} // namespace

bool mayIgnoreHexside(Probe& probe, const SightEnd& end)
{
    if (probe.isInEndHex() && probe.rangeTo(end) <= 2)
        return true;
    const int side = probe.nearest();
    if (side == noSide)
        return true;
    if (probe.rangeTo(end) > 2)
        return false;
    if (const int facing = probe.hex->sideFacing(end.hex->id); facing != noSide) {
        if (const std::optional<TerrainCode> code = probe.hex->sideTerrain[side]) {
            const Terrain& recorded = probe.map->terrain(*code);
            if (side == facing && !recorded.is(Feature::PartialOrchard))
                return true;
            if (side == turnedSide(facing, 1) || side == turnedSide(facing, -1))
                return !recorded.is(Feature::Bocage) && !recorded.is(Feature::PartialOrchard);
        }
        if (!probe.groundOf(side).isSideTerrain())
            return true; // the artwork has strayed from another side
    }
    return probe.sight->isSpine() && mayIgnoreOnSpine(probe, end, side);
}

Reason wallOrHedge(Probe& probe)
{
    const Terrain& terrain = *probe.terrain;
    if (terrain.isPartyWall())
        return partyWall(probe);
    if (const std::optional<Reason> reason = entrenchedBehind(*probe.sight);
        reason && !terrain.is(Feature::LowDuneCrest))
        return *reason;
    if (const std::optional<Reason> reason = cellarBehind(probe, false))
        return *reason;
    if (terrain.is(Feature::Bocage))
        return eitherEndMayIgnore(probe) ? Reason::None : bocage(probe);
    if (terrain.is(Feature::PartialOrchard))
        return eitherEndMayIgnore(probe) ? Reason::None : partialOrchard(probe);
    return blockedIf(probe.sight->bothAt(probe.ground) && !eitherEndMayIgnore(probe), Reason::HexsideTerrain);
}

/// B9.2.
Reason hexsideTerrain(Probe& probe)
{
    if (!probe.terrain->isSideTerrain() || probe.terrain->is(Feature::Cliff) || probe.sight->hasRaisedEnd())
        return Reason::None;
    return wallOrHedge(probe);
}

/// Embankments and partial orchards, which no pixel shows.
Reason markedHexsides(Probe& probe)
{
    const StockTerrain& stock = probe.map->table().stock();
    if (isNearestMarked(probe, probe.hex->embankments, stock.embankment))
        return embankment(probe);
    if (!isNearestMarked(probe, probe.hex->partialOrchards, stock.partialOrchard))
        return Reason::None;
    if (probe.terrain->isNamedWater)
        ++probe.ground;
    probe.terrain = &probe.map->terrain(stock.partialOrchard);
    return hexsideTerrain(probe);
}

} // namespace hexlens::los::rules
