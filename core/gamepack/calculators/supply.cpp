#include "core/gamepack/calculators/supply.h"

namespace hexlens::pack {
namespace {

bool isOpenToSupply(const Situation& situation, const SupplyRule& rule, SpaceIndex hex)
{
    if (!situation.enemiesAt(hex, rule.side).isEmpty() || hasAnyOf(situation.terrainAt(hex), rule.blockedBy))
        return false;
    const auto isUnit = [](const Unit* unit) { return !unit->side.isEmpty(); };
    return !rule.isBlockedByZones || !situation.isInEnemyZone(hex, rule.side)
           || std::ranges::any_of(situation.unitsAt(hex), isUnit);
}

QList<SpaceIndex> sourcesOf(const Situation& situation, const SupplyRule& rule)
{
    QList<SpaceIndex> sources;
    for (const QString& name : rule.sources) {
        if (const Result<SpaceIndex> hex = situation.ground().find(name, Ground::Hints::None))
            sources.append(*hex);
    }
    if (!rule.sourcePieces.isSet())
        return sources;
    for (const Unit& piece : situation.units()) {
        const std::optional<SpaceIndex> hex = piece.hex;
        if (hex && rule.sourcePieces.accepts(situation.scopeOf(piece)))
            sources.append(*hex);
    }
    return sources;
}

QHash<SpaceIndex, SpaceIndex> traceFromSources(const Situation& situation, const SupplyRule& rule)
{
    QHash<SpaceIndex, SpaceIndex> next;
    QList<SpaceIndex> front = sourcesOf(situation, rule);
    front.removeIf([&](SpaceIndex hex) { return !situation.enemiesAt(hex, rule.side).isEmpty(); });
    for (const SpaceIndex source : std::as_const(front))
        next.insert(source, source);
    for (int length = 1; !front.isEmpty() && length <= rule.length.value_or(length); ++length) {
        // A unit's own hex never cuts it off, so a closed hex is reached but leads no further.
        front.removeIf([&](SpaceIndex hex) { return !isOpenToSupply(situation, rule, hex); });
        for (const SpaceIndex hex : std::exchange(front, {})) {
            for (const Hexside& side : situation.ground()[hex].sides) {
                if (next.contains(side.to) || hasAnyOf(inEffect(side.terrain), rule.blockedBy))
                    continue;
                next.insert(side.to, hex);
                front.append(side.to);
            }
        }
    }
    return next;
}

} // namespace

SupplyLines::SupplyLines(const Situation& situation, const QString& side)
{
    for (const SupplyRule& rule : situation.pack().supply) {
        if (folded(rule.side) == folded(side))
            m_traces.append(traceFromSources(situation, rule));
    }
}

QList<SpaceIndex> SupplyLines::from(SpaceIndex hex) const
{
    for (const QHash<SpaceIndex, SpaceIndex>& next : m_traces) {
        if (!next.contains(hex))
            continue;
        QList<SpaceIndex> line{hex};
        while (next.value(line.last()) != line.last())
            line.append(next.value(line.last()));
        return line;
    }
    return {};
}

} // namespace hexlens::pack
