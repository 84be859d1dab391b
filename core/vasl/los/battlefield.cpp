#include "core/vasl/los/battlefield.h"

#include <algorithm>

namespace hexlens::los {

bool HexCounters::hasBlaze() const
{
    return std::ranges::any_of(smoke, &Smoke::isBlaze);
}

Battlefield::Battlefield(LosMap::Pointer map, RuleSet rules)
    : m_map(std::move(map)), m_rules(rules), m_skipTable(m_map->skipTable())
{
}

HexCounters& Battlefield::edit(HexId hex)
{
    Q_ASSERT(hex >= 0 && hex < std::ssize(m_map->hexes()));
    m_indices.resize(m_map->hexes().size(), -1);
    if (m_indices[hex] < 0) {
        m_indices[hex] = toInt(m_counters.size());
        m_counters.emplace_back();
    }
    return m_counters[m_indices[hex]];
}

HexCounters& Battlefield::obstruct(HexId hex)
{
    m_skipTable.watch(m_map->lattice().extentOf(hex), SkipTable::Watch::AllLines);
    return edit(hex);
}

void Battlefield::addBarrage(HexId counter, const QList<HexId>& reached, const QList<HexId>& outer)
{
    const int id = m_barrageCount++;
    for (const HexId hex : reached + outer)
        obstruct(hex).barrages.append(
            {id, laidLevel(counter).value_or(m_map->hex(counter).baseLevel), outer.contains(hex)});
}

void Battlefield::addSideTerrain(HexId hex, const CounterTerrain& terrain)
{
    obstruct(hex).sideTerrain.append(terrain);
    if (terrain.isStrange)
        m_strangeOverlays.append(terrain.picture->area());
}

QList<QRect> Battlefield::overlays() const
{
    return Clauses::of(m_rules).has(Clause::EntryExplainsStrangeArt) ? m_overlays
                                                                     : m_overlays + m_strangeOverlays;
}

void Battlefield::addUnknown(const TerrainPatch::Pointer& patch)
{
    if (!patch)
        return;
    for (const Hex& hex : m_map->hexes()) {
        if (hex.reach.bounds().intersects(patch->area()))
            obstruct(hex.id).unknown.append(patch);
    }
}

std::optional<TerrainCode> Battlefield::laidTerrain(HexId hex) const
{
    std::optional<TerrainCode> topmost;
    if (const HexCounters* counters = countersIn(hex)) {
        for (const CounterTerrain& laid : counters->terrain)
            topmost = laid.terrain;
    }
    return topmost;
}

std::optional<int> Battlefield::laidLevel(HexId hex) const
{
    std::optional<int> topmost;
    if (const HexCounters* counters = countersIn(hex)) {
        for (const CounterTerrain& laid : counters->terrain)
            topmost = laid.level ? laid.level : topmost;
    }
    return topmost;
}

bool Battlefield::isUnknownAt(HexId hex, QPoint point) const
{
    const HexCounters* counters = countersIn(hex);
    return counters != nullptr
           && std::ranges::any_of(counters->unknown, [&](const TerrainPatch::Pointer& patch) {
                  return patch->at(point).has_value();
              });
}

void Battlefield::addLight(HexId hex, int radius, Light light)
{
    for (const HexId reached : hexesAround(hex, radius)) {
        HexCounters& counters = edit(reached);
        counters.light = std::max(counters.light, light);
    }
}

QList<HexId> Battlefield::hexesAround(HexId hex, int radius) const
{
    const Hex& centre = m_map->hex(hex);
    QList<HexId> around;
    for (int column = centre.column - radius; column <= centre.column + radius; ++column) {
        for (int row = centre.row - radius; row <= centre.row + radius; ++row) {
            const HexId other = m_map->lattice().idAt(column, row);
            if (other != noHex && centre.rangeTo(m_map->hex(other)) <= radius)
                around.append(other);
        }
    }
    return around;
}

QList<Location> Battlefield::stackOf(HexId hex) const
{
    const Hex& facts = m_map->hex(hex);
    const HexCounters* counters = countersIn(hex);
    QList<Location> stack = facts.stack;
    if (counters == nullptr)
        return stack;
    const StockTerrain& stock = m_map->table().stock();
    const int roadLevel = facts.roadLevel - facts.baseLevel;
    const auto isBridge = [](const Location& location) { return location.kind == LocationKind::Bridge; };
    if (counters->bridge && std::ranges::none_of(stack, isBridge))
        stack.insert(stack.indexOf(facts.base) + 1, {LocationKind::Bridge, roadLevel, *counters->bridge});
    if (counters->hasCrest)
        stack.insert(stack.indexOf(facts.base) + 1, {LocationKind::Crest, roadLevel, stock.crest});
    if (counters->hasEntrenchment) {
        stack.removeIf([](const Location& location) { return location.kind == LocationKind::Cellar; });
        stack.insert(stack.indexOf(facts.base), {LocationKind::Entrenched, 0, stock.foxholes});
    }
    return stack;
}

} // namespace hexlens::los
