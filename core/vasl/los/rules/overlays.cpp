#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {
namespace {

/// What a picture shows on both sides of the thread, and the more open of two kinds.
const Terrain& shownBy(const TerrainPatch& picture, Probe& probe)
{
    const auto terrainAt = [&](QPoint pixel) -> const Terrain& {
        const std::optional<TerrainCode> code = picture.at(pixel);
        return code ? probe.map->terrain(*code) : *probe.terrain;
    };
    const auto [left, right] = probe.pixelsOnMap();
    return &terrainAt(left) == probe.terrain || terrainAt(left).isOpen() ? terrainAt(left) : terrainAt(right);
}

/// VASL looks only at the first of the sides that a line crosses, and on a hexspine at those by which the
/// line leaves its ends' hexes. The exact thread meets such a counter on its side and nowhere else.
bool meetsSide(Probe& probe, int side)
{
    const LineFacts& line = *probe.line;
    if (line.isExact())
        return probe.nearest() == side && (probe.isBeside() || probe.crossedSides().has(side));
    return probe.firstCrossedSide() == side
           || (line.isSpine() && (line.source.leavesBy(side) || line.target.leavesBy(side)));
}

} // namespace

void layCounterTerrain(Probe& probe)
{
    const HexCounters& here = *probe.counters;
    if (!probe.isInEndHex() || probe.line->follows(Clause::CountersCoverEndHexes)) {
        for (const CounterTerrain& laid : here.terrain) {
            probe.terrain = laid.picture ? &shownBy(*laid.picture, probe) : &probe.map->terrain(laid.terrain);
            probe.ground = probe.isAlongSide ? probe.ground : laid.level.value_or(probe.ground);
        }
    }
    for (const CounterTerrain& laid : here.sideTerrain) {
        if (laid.isStrange && !probe.line->follows(Clause::EntryExplainsStrangeArt))
            continue;
        const Terrain* before = probe.terrain;
        if (laid.picture)
            probe.terrain = &shownBy(*laid.picture, probe);
        else if (meetsSide(probe, laid.side))
            probe.terrain = &probe.map->terrain(laid.terrain);
        probe.isLaidSide = probe.isLaidSide || probe.terrain != before;
    }
    const auto isUnknown = [&](QPoint pixel) { return probe.line->field->isUnknownAt(probe.hex->id, pixel); };
    if (!here.unknown.isEmpty() && std::ranges::any_of(probe.pixelsOnMap(), isUnknown))
        probe.terrain = &probe.map->terrain(probe.map->table().stock().noData);
}

} // namespace hexlens::los::rules
