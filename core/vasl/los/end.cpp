#include "core/vasl/los/end.h"

#include <cmath>

namespace hexlens::los {
namespace {

constexpr int lowestLevel = -3;
constexpr int highestLevel = 10;

/// Every location that the level keys reach, lowest first.
QList<Location> ladderOf(const Battlefield& field, HexId hex)
{
    QList<Location> ladder = field.stackOf(hex);
    const TerrainCode open = field.map().table().stock().openGround;
    for (int level = ladder.first().level - 1; level >= lowestLevel; --level)
        ladder.prepend({LocationKind::Imagined, level, open});
    for (int level = ladder.last().level + 1; level <= highestLevel; ++level)
        ladder.append({LocationKind::Imagined, level, open});
    return ladder;
}

End climbed(const Battlefield& field, const End& end, int steps)
{
    const QList<Location> ladder = ladderOf(field, end.hex);
    const qsizetype rung = ladder.indexOf(end.location);
    return rung < 0 ? end : End{end.hex, ladder.value(rung + steps, end.location)};
}

} // namespace

End baseEnd(const HexMap& map, HexId hex)
{
    return {hex, map.hex(hex).base};
}

End bypassEnd(const HexMap& map, HexId hex, int side, int vertex)
{
    Q_ASSERT(side >= 0 && side < sideCount && (vertex == side || vertex == turnedSide(side, 1)));
    const Hex& facts = map.hex(hex);
    return {hex,
            {LocationKind::Bypass, 0, facts.sideGround[side], facts.depressionSides.has(side)},
            side,
            vertex};
}

QPoint aimOf(const HexMap& map, const End& end)
{
    const Hex& hex = map.hex(end.hex);
    return end.isBypass() ? hex.vertices.corners[end.vertex] : hex.centre;
}

double heightOf(const Battlefield& field, const End& end)
{
    const Hex& hex = field.map().hex(end.hex);
    const int bank = end.isBypass() && hex.base.isDepression ? 1 : 0;
    return field.laidLevel(end.hex).value_or(hex.baseLevel + bank) + end.location.shownLevel();
}

TerrainCode terrainOf(const Battlefield& field, const End& end)
{
    if (field.isUnknownAt(end.hex, aimOf(field.map(), end)))
        return field.map().table().stock().noData;
    const bool isOnGround = end.location.kind == LocationKind::Base;
    return isOnGround ? field.laidTerrain(end.hex).value_or(end.location.terrain) : end.location.terrain;
}

End nearestEnd(const LosMap& map, QPoint point)
{
    const Hex& hex = map.hexAt(point);
    const int side = hex.nearestLocation(point);
    if (side == noSide)
        return baseEnd(map, hex.id);
    const End first = bypassEnd(map, hex.id, side, side);
    const End second = bypassEnd(map, hex.id, side, turnedSide(side, 1));
    return squaredDistance(point, aimOf(map, second)) < squaredDistance(point, aimOf(map, first)) ? second
                                                                                                  : first;
}

End topFloorEnd(const LosMap& map, HexId hex)
{
    End top = baseEnd(map, hex);
    for (const Location& location : map.hex(hex).stack) {
        if (location.kind == LocationKind::Upper || location.kind == LocationKind::Bridge)
            top.location = location;
    }
    return top;
}

End endAbove(const Battlefield& field, const End& end)
{
    return climbed(field, end, 1);
}

End endBelow(const Battlefield& field, const End& end)
{
    return climbed(field, end, -1);
}

std::optional<End> endAtLevel(const Battlefield& field, HexId hex, double level)
{
    if (level == 0)
        return baseEnd(field.map(), hex);
    for (const Location& location : field.stackOf(hex)) {
        if (location.shownLevel() == level)
            return End{hex, location};
    }
    if (level != std::floor(level) || level < lowestLevel || level > highestLevel)
        return std::nullopt;
    return End{hex,
               {LocationKind::Imagined, static_cast<int>(level), field.map().table().stock().openGround}};
}

} // namespace hexlens::los
