#include "core/gamepack/calculators/reach.h"

#include <queue>

namespace hexlens::pack {
namespace {

/// The prices of single steps for one unit.
class Mover {
public:
    Mover(const Situation& situation, const Unit& unit, Ignoring ignoring)
        : m_situation(&situation), m_unit(&unit), m_scope(situation.scopeOf(unit)), m_ignoring(ignoring)
    {
    }

    const std::optional<Error>& error() const { return m_error; }

    Arrival step(SpaceIndex from, const Hexside& side)
    {
        Arrival arrival{0, from};
        const TerrainList crossed = inEffect(side.terrain);
        const TerrainList entered = m_situation->terrainAt(side.to);
        double road = impassable;
        for (const TerrainKind* kind : crossed) {
            road = kind->cost.isSet() ? std::min(road, price(kind->cost, kind->name)) : road;
            arrival.cost += toll(kind->extraCost, *kind, arrival);
            arrival.stoppedBy = kind->stops ? &kind->cite : arrival.stoppedBy;
        }
        if (road < impassable)
            arrival.cost += road;
        else
            enter(side.to, entered, arrival);
        if (m_ignoring < Ignoring::Enemies && isBarred(side.to))
            arrival.cost = impassable;
        if (m_ignoring == Ignoring::Nothing)
            payZones(from, side.to, arrival);
        return arrival;
    }

private:
    void enter(SpaceIndex hex, const TerrainList& terrain, Arrival& arrival)
    {
        std::optional<double> dearest;
        for (const TerrainKind* kind : terrain) {
            if (kind->cost.isSet())
                dearest = std::max(dearest.value_or(0), toll(kind->cost, *kind, arrival));
            arrival.cost += toll(kind->extraCost, *kind, arrival);
            arrival.stoppedBy = kind->stops ? &kind->cite : arrival.stoppedBy;
        }
        if (!dearest)
            m_error = Error{
                Tr::tr("The pack gives %1 no terrain with a cost. Give the map a \"default\" in the section "
                       "\"maps\", and each terrain a \"cost\".")
                    .arg(m_situation->ground()[hex].name)};
        arrival.cost += dearest.value_or(impassable);
    }

    bool isBarred(SpaceIndex hex) const
    {
        const std::optional<Movement>& movement = m_situation->pack().movement;
        return !(movement && movement->entersEnemyHexes)
               && !m_situation->enemiesAt(hex, m_unit->side).isEmpty();
    }

    void payZones(SpaceIndex from, SpaceIndex to, Arrival& arrival)
    {
        const std::optional<ZonesOfControl>& zones = m_situation->pack().zones;
        if (!zones)
            return;
        const bool leaves = isControlled(from, *zones);
        const bool enters = isControlled(to, *zones);
        arrival.cost += leaves ? price(zones->leaveCost, u"leave_cost"_s) : 0;
        arrival.cost += enters ? price(zones->enterCost, u"enter_cost"_s) : 0;
        if (leaves && enters && !zones->allowsZoneToZone)
            arrival.cost = impassable;
        if (enters && zones->stops)
            arrival.stoppedBy = &zones->cite;
    }

    bool isControlled(SpaceIndex hex, const ZonesOfControl& zones)
    {
        const auto isFriend = [&](const Unit* other) {
            return other->entity != m_unit->entity && !other->side.isEmpty()
                   && !m_situation->pack().areEnemies(m_unit->side, other->side);
        };
        if (!m_controlled.contains(hex))
            m_controlled.insert(hex, m_situation->isInEnemyZone(hex, m_unit->side)
                                         && !(zones.isNegatedByFriends
                                              && std::ranges::any_of(m_situation->unitsAt(hex), isFriend)));
        return m_controlled.value(hex);
    }

    double toll(const Cost& cost, const TerrainKind& kind, Arrival& arrival)
    {
        const double points = price(cost, kind.name);
        if (points < impassable || m_ignoring != Ignoring::Barriers)
            return points;
        arrival.barrier = &kind;
        return 0;
    }

    double price(const Cost& cost, const QString& of)
    {
        if (!m_prices.contains(&cost)) {
            const Result<double> points = cost.of(m_scope);
            if (!points)
                //: %1 is a terrain and %2 a unit. A colon and a fault follow.
                m_error = points.error().in(Tr::tr("The cost of %1 for %2").arg(of, m_unit->title()));
            m_prices.insert(&cost, points.value_or(impassable));
        }
        return m_prices.value(&cost);
    }

    const Situation* m_situation;
    const Unit* m_unit;
    UnitScope m_scope;
    Ignoring m_ignoring;
    QHash<const Cost*, double> m_prices;
    QHash<SpaceIndex, bool> m_controlled;
    std::optional<Error> m_error;
};

Result<double> allowanceOf(const Situation& situation, const Unit& unit)
{
    const std::optional<Movement>& movement = situation.pack().movement;
    if (!movement)
        return fail(Tr::tr("The pack's section \"movement\" is not filled."));
    const Result<double> points = movement->allowance.number(situation.scopeOf(unit));
    if (points)
        return *points;
    return fail(unit.isConcealed ? Tr::tr("%1 is concealed, so its movement is unknown.").arg(unit.title())
                                 : Tr::tr("%1 has no movement allowance in the pack's \"units\": %2")
                                       .arg(unit.title(), points.error().message));
}

bool improve(QHash<SpaceIndex, Arrival>& best, SpaceIndex hex, const Arrival& arrival)
{
    const bool isBetter = !best.contains(hex) || arrival.cost < best.value(hex).cost;
    if (isBetter)
        best.insert(hex, arrival);
    return isBetter;
}

/// Dijkstra's search. A way that must stop in a hex does not hide a dearer one that may go on from it.
void spread(Reach& reach, Mover& mover, const Ground& ground, bool allowsOneHex,
            std::optional<SpaceIndex> goal)
{
    using Waiting = std::pair<double, SpaceIndex>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    QHash<SpaceIndex, Arrival> onward{{reach.start, {0, reach.start}}};
    for (waiting.emplace(0, reach.start); !waiting.empty() && !mover.error();) {
        const auto [cost, hex] = waiting.top();
        waiting.pop();
        if (const auto known = reach.arrivals.constFind(goal.value_or(-1));
            known != reach.arrivals.cend() && known->cost <= cost)
            return;
        for (const Hexside& side : cost > onward[hex].cost ? QList<Hexside>() : ground[hex].sides) {
            Arrival next = mover.step(hex, side);
            next.cost += cost;
            next.barrier = next.barrier ? next.barrier : onward[hex].barrier;
            const bool isAffordable =
                next.cost <= reach.allowance + roundingSlack || (allowsOneHex && hex == reach.start);
            if (next.cost == impassable || !isAffordable || side.to == reach.start)
                continue;
            improve(reach.arrivals, side.to, next);
            if (next.stoppedBy == nullptr && improve(onward, side.to, next))
                waiting.emplace(next.cost, side.to);
        }
    }
}

} // namespace

Result<Reach> Reach::of(const Situation& situation, const Unit& unit, const Options& options)
{
    if (!unit.hex)
        return fail(Tr::tr("%1 is in none of the map's named places.").arg(unit.title()));
    const Result<double> allowance = options.allowance ? *options.allowance : allowanceOf(situation, unit);
    TRY(allowance);
    Reach reach{*unit.hex, std::max(*allowance - options.spent.points, 0.0), {}};
    if (options.spent.stoppedBy)
        return reach;
    const std::optional<Movement>& movement = situation.pack().movement;
    Mover mover(situation, unit, options.ignoring);
    spread(reach, mover, situation.ground(),
           movement && movement->allowsOneHex && *allowance > 0 && !options.spent.hasMoved(), options.goal);
    if (const std::optional<Error>& error = mover.error())
        return fail(*error);
    return reach;
}

QList<SpaceIndex> Reach::pathTo(SpaceIndex hex) const
{
    QList<SpaceIndex> path;
    for (; arrivals.contains(hex) && !path.contains(hex); hex = arrivals.value(hex).from)
        path.prepend(hex);
    return path;
}

} // namespace hexlens::pack
