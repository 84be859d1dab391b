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

} // namespace hexlens::pack
