#include "core/gamepack/calculators/objection.h"

namespace hexlens::pack {
namespace {

std::optional<Arrival> arrivalAt(const Situation& situation, const Unit& unit, const Reach::Options& options)
{
    const Result<Reach> reach = Reach::of(situation, unit, options);
    const SpaceIndex goal = options.goal.value_or(-1);
    return reach && reach->arrivals.contains(goal) ? std::optional(reach->arrivals.value(goal))
                                                   : std::nullopt;
}

/// 0 if the pack does not say.
int longestAfterCombat(const Pack& pack, MoveKind kind)
{
    int longest = 0;
    for (const Table& table : pack.tables) {
        for (const Meaning& meaning : table.meanings)
            longest = std::max(longest, kind == MoveKind::Advance
                                            ? meaning.advance
                                            : std::max(meaning.attacker.retreat, meaning.defender.retreat));
    }
    return longest;
}

} // namespace

Objection whyNotReached(const Situation& situation, const Unit& unit, SpaceIndex hex,
                        const Reach::Options& options)
{
    const Pack& pack = situation.pack();
    const QString cite = pack.movement ? pack.movement->cite : QString();
    if (options.spent.stoppedBy)
        return {u"stopped"_s, Tr::tr("The unit has already had to stop in this phase."),
                *options.spent.stoppedBy};
    const auto ignoring = [&](Ignoring rules) {
        return arrivalAt(situation, unit, {options.spent, options.allowance, rules, hex});
    };
    const std::optional<Arrival> direct = ignoring(Ignoring::Barriers);
    const TerrainKind* barrier = direct ? direct->barrier : nullptr;
    const auto barred = [&] {
        //: %1 is a terrain.
        return Objection{u"terrain"_s, Tr::tr("The way is barred by %1.").arg(barrier->name), barrier->cite};
    };
    if (barrier != nullptr && direct && direct->from == unit.hex)
        return barred(); // a step to the next hex was not meant to go the long way round
    if (pack.zones && ignoring(Ignoring::Zones))
        return {u"zone"_s, Tr::tr("Enemy zones of control are in the way."), pack.zones->cite};
    if (ignoring(Ignoring::Enemies))
        return {u"enemy"_s, Tr::tr("Enemy units are in the way."), cite};
    if (barrier)
        return barred();
    const std::optional<Arrival> unlimited =
        arrivalAt(situation, unit, {{}, impassable, Ignoring::Nothing, hex});
    if (!unlimited)
        return {u"allowance"_s, Tr::tr("It is too far, and no way there is open."), cite};
    const Result<Reach> left = Reach::of(situation, unit, options);
    return {u"allowance"_s,
            //: Both are movement points.
            Tr::tr("The cheapest way costs %1, and the unit has %2.")
                .arg(numberText(unlimited->cost), numberText(left ? left->allowance : 0)),
            cite};
}

std::optional<Objection> objectionAfterCombat(const Situation& situation, const Unit& unit, SpaceIndex hex,
                                              MoveKind kind)
{
    const Pack& pack = situation.pack();
    const int distance = situation.ground().distance(unit.hex.value_or(hex), hex);
    if (const int longest = longestAfterCombat(pack, kind); longest > 0 && distance > longest)
        return Objection{u"allowance"_s, Tr::tr("No result of a combat moves a unit so far."), {}};
    if (!situation.enemiesAt(hex, unit.side).isEmpty() && !(pack.movement && pack.movement->entersEnemyHexes))
        return Objection{u"enemy"_s, Tr::tr("Enemy units are in the way."), {}};
    if (kind == MoveKind::Retreat && pack.zones && pack.zones->blocksRetreat
        && situation.isInEnemyZone(hex, unit.side))
        return Objection{u"zone"_s, Tr::tr("Enemy zones of control are in the way."), pack.zones->cite};
    const std::optional<Arrival> direct =
        arrivalAt(situation, unit, {{}, impassable, Ignoring::Barriers, hex});
    if (direct && direct->barrier != nullptr
        && (distance == 1 || !arrivalAt(situation, unit, {{}, impassable, Ignoring::Enemies, hex})))
        return Objection{u"terrain"_s, Tr::tr("The way is barred by %1.").arg(direct->barrier->name),
                         direct->barrier->cite};
    return std::nullopt;
}

} // namespace hexlens::pack
