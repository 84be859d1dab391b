#include "core/vasl/terrain/artillery.h"

namespace hexlens::los {
namespace {

constexpr int barrageArm = 4;

struct Blast {
    QList<HexId> around{};
    QList<HexId> outer{};
};

/// The hexes that a path reaches through two sides in turn, until the map ends.
QList<HexId> pathFrom(const LosMap& map, const Hex& start, int first, int second, int steps)
{
    QList<HexId> path;
    for (const Hex* hex = map.neighbour(start, first); hex != nullptr && path.size() < steps;) {
        path.append(hex->id);
        hex = map.neighbour(*hex, path.size() % 2 == 0 ? first : second);
    }
    return path;
}

/// A counter turns in steps of 30°. At an odd rotation its line follows a hex grain. At an even one it
/// zigzags, with both arms bending to the same side first.
Blast barrageOf(const LosMap& map, const Hex& hex, int rotation, bool isAlternate)
{
    int first = (rotation - 1) / 2;
    int second = rotation / 2;
    if (isAlternate != (rotation == sideCount))
        std::swap(first, second);
    return {.outer = QList<HexId>{hex.id} + pathFrom(map, hex, first, second, barrageArm)
                     + pathFrom(map, hex, oppositeSide(second), oppositeSide(first), barrageArm)};
}

/// Naval fire reaches two hexes further, one at each end of its axis.
Blast navalBlastOf(const Battlefield& field, const Hex& hex, int rotation)
{
    const int first = rotation / 2;
    const int second = (rotation + 1) / 2;
    Blast blast{field.hexesAround(hex.id, 1)};
    for (const int turn : {0, 3}) {
        const int one = turnedSide(first, turn);
        const int other = turnedSide(second, turn);
        // By the map's edge, only one order of the two steps may stay on it.
        const QList<HexId> path = pathFrom(field.map(), hex, one, other, 2);
        blast.outer += (path.size() == 2 ? path : pathFrom(field.map(), hex, other, one, 2)).mid(1);
    }
    return blast;
}

Blast blastOf(const Battlefield& field, const CounterEntry& entry, const Hex& hex)
{
    const int rotation = std::clamp(entry.rotation, 1, sideCount);
    if (entry.name.contains("Bombardment"_L1))
        return {field.hexesAround(hex.id, entry.name.contains("Small"_L1) ? 2 : 3)};
    if (entry.isBarrage)
        return barrageOf(field.map(), hex, rotation, entry.name.contains("alt"_L1));
    return entry.name.contains("Naval"_L1) ? navalBlastOf(field, hex, rotation)
                                           : Blast{field.hexesAround(hex.id, 1)};
}

/// The table has only the counter's name to tell smoke from high explosive.
std::optional<Smoke> smokeOf(const QString& name)
{
    const bool isBombardment = name.contains("Bombardment"_L1);
    if (isBombardment && name.contains("Dispersed"_L1))
        return Smoke{2, 2};
    if (isBombardment && name.contains("Smoke"_L1))
        return Smoke{3, 2};
    if (!name.contains("Sm "_L1) && !name.contains("WP"_L1))
        return std::nullopt;
    const int thin = name.contains("+1"_L1) ? 1 : 2;
    return Smoke{name.contains("+3"_L1) ? 3 : thin, name.contains("WP"_L1) ? 4 : 2};
}

} // namespace

void addArtillery(Battlefield& field, const CounterEntry& entry, const Hex& hex)
{
    if (entry.name.contains("Har"_L1))
        return; // harassing fire does not hinder
    const Blast blast = blastOf(field, entry, hex);
    const std::optional<Smoke> smoke = smokeOf(entry.name);
    if (!smoke) {
        field.addBarrage(hex.id, blast.around, blast.outer);
        return;
    }
    for (const HexId each : blast.around + blast.outer)
        field.addSmoke(each, *smoke);
}

} // namespace hexlens::los
