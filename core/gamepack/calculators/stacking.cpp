#include "core/gamepack/calculators/stacking.h"

namespace hexlens::pack {

Result<const StackingLimit*> brokenLimit(const Situation& situation, SpaceIndex hex, const Unit& newcomer)
{
    Units stack = situation.unitsAt(hex);
    stack.removeIf([&](const Unit* unit) {
        return unit->entity == newcomer.entity || unit->side.isEmpty()
               || situation.pack().areEnemies(newcomer.side, unit->side);
    });
    stack.append(&newcomer);
    const TerrainList terrain = situation.terrainAt(hex);
    for (const StackingLimit& limit : situation.pack().stacking) {
        if (!limit.terrain.isEmpty() && !hasAnyOf(terrain, limit.terrain))
            continue;
        double total = 0;
        for (const Unit* unit : std::as_const(stack)) {
            const UnitScope scope = situation.scopeOf(*unit);
            const Result<double> size = limit.where.accepts(scope) ? limit.size.number(scope) : 0;
            if (!size && !unit->isConcealed)
                return fail(size.error().in(Tr::tr("The stacking size of %1").arg(unit->title())));
            total += size.value_or(0);
        }
        if (total > limit.limit + roundingSlack)
            return &limit;
    }
    return nullptr;
}

} // namespace hexlens::pack
