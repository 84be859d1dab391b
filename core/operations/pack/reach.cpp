#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/calculators/stacking.h"
#include "core/operations/pack/position.h"

namespace hexlens::pack {
namespace {

Result<Answer> wayTo(const Situation& situation, const Unit& unit, const Reach& reach, SpaceIndex goal,
                     const Reach::Options& options)
{
    const Ground& ground = situation.ground();
    const Result<const StackingLimit*> limit = brokenLimit(situation, goal, unit);
    TRY(limit);
    if (goal != reach.start && !reach.arrivals.contains(goal)) {
        const Objection why = whyNotReached(situation, unit, goal, options);
        return Answer{Tr::tr("The unit cannot reach %1.").arg(ground[goal].name) + u' ' + why.text
                          + cited(why.cite),
                      {{"reachable"_L1, false}, {"rule"_L1, why.rule}, {"cite"_L1, textOrNull(why.cite)}}};
    }
    const Arrival arrival = reach.arrivals.value(goal, {0, goal});
    const QStringList path = ground.namesOf(reach.pathTo(goal));
    QString text =
        //: %1 is a hex, %2 movement points, and %3 the hexes on the way.
        Tr::tr("The unit reaches %1 for %2: %3.")
            .arg(ground[goal].name, numberText(arrival.cost), path.join(u' '));
    if (arrival.stoppedBy)
        text += u' ' + Tr::tr("The unit must stop there.") + cited(*arrival.stoppedBy);
    if (*limit)
        text += u' ' + Tr::tr("The hex would be over the stacking limit.") + cited((*limit)->cite);
    return Answer{text,
                  {{"reachable"_L1, true},
                   {"cost"_L1, arrival.cost},
                   {"path"_L1, QJsonArray::fromStringList(path)},
                   {"stops"_L1, arrival.stoppedBy != nullptr},
                   {"full"_L1, *limit != nullptr}}};
}

Result<Answer> allWays(const Situation& situation, const Unit& unit, const Reach& reach)
{
    QList<SpaceIndex> hexes = reach.arrivals.keys();
    std::ranges::sort(hexes);
    QMap<double, QStringList> byCost;
    QJsonObject rows;
    QMap<QChar, QString> legend;
    for (const SpaceIndex hex : std::as_const(hexes)) {
        const Arrival arrival = reach.arrivals.value(hex);
        const Result<const StackingLimit*> limit = brokenLimit(situation, hex, unit);
        TRY(limit);
        QString label = situation.ground()[hex].name;
        rows.insert(label, QJsonObject{{"cost"_L1, arrival.cost},
                                       {"from"_L1, situation.ground()[arrival.from].name},
                                       {"stops"_L1, arrival.stoppedBy != nullptr},
                                       {"full"_L1, *limit != nullptr}});
        if (arrival.stoppedBy) {
            label += u'*';
            legend.insert(u'*', Tr::tr("* must stop there") + cited(*arrival.stoppedBy));
        }
        if (*limit) {
            label += u'!';
            //: A legend. The hex is at its stacking limit.
            legend.insert(u'!', Tr::tr("! full: may pass, but not stay") + cited((*limit)->cite));
        }
        byCost[std::round(arrival.cost * 1000) / 1000].append(label);
    }
    QStringList lines;
    for (const auto& [cost, labels] : byCost.asKeyValueRange())
        lines.append(numberText(cost) + ": "_L1 + labels.join(", "_L1));
    return Answer{hexes.isEmpty() ? Tr::tr("The unit can reach no other place.")
                                  : (lines + legend.values()).join(u'\n'),
                  {{"hexes"_L1, rows}}};
}

/// For the unit, its hex and its points.
QString headlineFor(const Spent& spent)
{
    if (spent.stoppedBy)
        return Tr::tr("%1 in %2. Movement points: %3 left, but it has had to stop.");
    return spent.hasMoved() ? Tr::tr("%1 in %2. Movement points: %3 left in this phase.")
                            : Tr::tr("%1 in %2. Movement points: %3.");
}

Result<Answer> answerReach(Call& call)
{
    const Result<Position> opened = Position::open(call, PackNeed::Needed);
    TRY(opened);
    const Position& position = *opened;
    const Result<Situation> situation = position.situation(call);
    TRY(situation);
    const Result<const Unit*> found = situation->findUnit(call.text("piece"));
    TRY(found);
    const Unit& unit = **found;
    Reach::Options options{.allowance = call.number("points")};
    if (!options.allowance)
        options.spent = MoveAudit::spentBy(unit.entity->id, position.game.timeline, position.step,
                                           position.viewpoint, position.pack);
    const Result<Reach> reach = Reach::of(*situation, unit, options);
    const Result<SpaceIndex> goal = call.has("to") ? situation->findHex(call.text("to")) : 0;
    TRY(reach);
    TRY(goal);
    Result<Answer> answer =
        call.has("to") ? wayTo(*situation, unit, *reach, *goal, options) : allWays(*situation, unit, *reach);
    TRY(answer);
    answer->text.prepend(
        headlineFor(options.spent)
            .arg(unit.title(), situation->ground()[reach->start].name, numberText(reach->allowance))
        + u'\n');
    answer->json.insert("piece"_L1, unit.toJson(&situation->ground()));
    answer->json.insert("points"_L1, reach->allowance);
    answer->json.insert("spent"_L1, options.spent.points);
    return answer;
}

} // namespace

Operation reachOperation()
{
    using enum Parameter::Type;
    return calculator(u"reach"_s,
                      Tr::tr("Where a unit can move, by cost, with stacking and zones of control"),
                      u"game.vsav --piece \"3rd Foot\""_s,
                      {{"piece", Text, Tr::tr("The unit's tag, id or name."), true},
                       {"to", Text, Tr::tr("Only this hex: the way there, or why there is none.")},
                       {"points", Number, Tr::tr("Movement points, in place of what the unit has left.")},
                       mapParameter()},
                      answerReach);
}

} // namespace hexlens::pack
