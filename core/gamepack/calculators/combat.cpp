#include "core/gamepack/calculators/combat.h"

#include "core/base/near_matches.h"
#include "core/expr/local_scope.h"
#include "core/gamepack/calculators/threats.h"
#include "core/queries/odds.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

Result<Dice> sumOfDice(const QString& name, int count, int sides, int added)
{
    // Below this, the chances that doubles hold round to the exact counts.
    constexpr double mostOutcomes = 1e12;
    const double outcomes = std::pow(sides, count);
    if (count < 1 || count > 40 || sides < 1 || sides > 1000 || outcomes > mostOutcomes)
        return fail(Tr::tr("The dice \"%1\" have too many outcomes, or none.").arg(name));
    QList<int> faces(sides);
    std::iota(faces.begin(), faces.end(), 1);
    const Odds odds = Odds::ofSum(QList<QList<int>>(count, faces), added).value_or(Odds());
    Dice dice{{}, std::llround(outcomes)};
    for (const auto& [total, chance] : odds.chances.asKeyValueRange())
        dice.ways.insert(total, std::llround(chance * outcomes));
    return dice;
}

bool hasAnyOf(const TerrainList& terrain, const QStringList& kinds)
{
    return std::ranges::any_of(
        terrain, [&](const TerrainKind* kind) { return kinds.contains(kind->name, Qt::CaseInsensitive); });
}

bool holds(const Modifier& modifier, const Situation& situation, const Attack& attack)
{
    const Ground& ground = situation.ground();
    const auto anyIs = [&](const Units& units, const Selector& wanted) {
        return !wanted.isSet() || std::ranges::any_of(units, [&](const Unit* unit) {
            return wanted.accepts(situation.scopeOf(*unit));
        });
    };
    int range = 0;
    bool areAllAcross = !attack.attackers.isEmpty();
    for (const Unit* unit : attack.attackers) {
        const Hexside* side =
            unit->hex && attack.target ? ground[*unit->hex].sideTo(*attack.target) : nullptr;
        areAllAcross = areAllAcross && side != nullptr && hasAnyOf(inEffect(side->terrain), modifier.across);
        range = std::max(range, unit->hex && attack.target ? ground.distance(*unit->hex, *attack.target) : 0);
    }
    const GlobalScope globals(situation.asSeen(), Place::anywhereOn(ground.map().index));
    return !modifier.isOptional() && (modifier.across.isEmpty() || areAllAcross)
           && (modifier.terrain.isEmpty()
               || (attack.target && hasAnyOf(situation.terrainAt(*attack.target), modifier.terrain)))
           && anyIs(attack.attackers, modifier.attacker) && anyIs(attack.defenders, modifier.defender)
           && modifier.when.accepts(LocalScope(globals, {{"distance"_L1, QString::number(range)}}));
}

Result<double> totalOf(const Situation& situation, const Units& units, const Formula& strength,
                       const QString& option)
{
    if (units.isEmpty())
        return fail(Tr::tr("Name the units on both sides, or give \"%1\" as a number.").arg(option));
    double total = 0;
    for (const Unit* unit : units) {
        const Result<double> points = strength.number(situation.scopeOf(*unit));
        if (!points)
            return fail(unit->isConcealed
                            ? Tr::tr("%1 is concealed. Give \"%2\" as a number, to try a guess.")
                                  .arg(unit->title(), option)
                            : points.error().in(unit->title()).message);
        total += *points;
    }
    return total;
}

/// -1 below the first column.
Result<qsizetype> columnFor(const Situation& situation, const Attack& attack, CombatOdds& odds)
{
    const Table& table = *attack.table;
    if (!attack.column.isEmpty() || table.by == Table::By::Name) {
        const auto named = std::ranges::find(table.columns, folded(attack.column), folded);
        if (named == table.columns.end() && (table.columns.size() > 1 || !attack.column.isEmpty()))
            return fail(Tr::tr("Give \"column\" as one of: %1.").arg(table.columns.join(", "_L1)));
        return named == table.columns.end() ? 0 : named - table.columns.begin();
    }
    Result<double> ours =
        attack.attack ? *attack.attack : totalOf(situation, attack.attackers, table.attack, u"attack"_s);
    Result<double> theirs = attack.defence.value_or(0);
    if (!attack.defence && table.by != Table::By::Attack)
        theirs = totalOf(situation, attack.defenders, table.defence, u"defence"_s);
    if (!ours || !theirs)
        return fail((ours ? theirs : ours).error());
    for (const Modifier* modifier : std::as_const(odds.modifiers)) {
        *ours *= modifier->attackFactor;
        *theirs *= modifier->defenceFactor;
    }
    odds.attack = *ours;
    odds.defence = table.by == Table::By::Attack ? std::nullopt : std::optional(*theirs);
    const double ratio = *ours > 0 ? *ours / *theirs : 0;
    const double value = table.by == Table::By::Ratio ? ratio : *ours - odds.defence.value_or(0);
    return std::ranges::upper_bound(table.thresholds, value + 1e-9) - table.thresholds.begin() - 1;
}

Result<void> gatherModifiers(const Situation& situation, const Attack& attack, CombatOdds& odds)
{
    const QList<Modifier>& all = attack.table->modifiers;
    for (const QString& name : attack.with) {
        if (indexOfName(all, name) < 0)
            return fail(Tr::tr("The table has no modifier \"%1\". It has: %2.")
                            .arg(name, namesOf(all).join(", "_L1)));
    }
    for (const Modifier& modifier : all) {
        if (attack.with.contains(modifier.name, Qt::CaseInsensitive) || holds(modifier, situation, attack)) {
            odds.modifiers.append(&modifier);
            odds.shift += modifier.shift;
            odds.roll += modifier.roll;
        }
    }
    return {};
}

} // namespace

Result<Dice> Dice::named(const QString& name, const Module& module)
{
    QStringList buttons;
    for (const DiceButton& button : module.controls().dice) {
        if (button.kind != DiceButton::Kind::Plain)
            continue;
        buttons.append(button.name);
        if (folded(button.name) != folded(name))
            continue;
        if (button.keep != DiceButton::Keep::All)
            return fail(
                Tr::tr("The button \"%1\" keeps only some of its dice, and a table needs a plain sum.")
                    .arg(name));
        const DiceThrow& dice = button.dice;
        const int count = std::clamp(dice.count, 0, 100);
        return sumOfDice(name, count, dice.sides, count * dice.addedToEach + dice.addedToTotal);
    }
    static const QRegularExpression form(uR"(^(\d{0,3})d(\d{1,4})([+-]\d{1,4})?$)"_s);
    const QRegularExpressionMatch parts = form.match(folded(name).remove(u' '));
    if (!parts.hasMatch())
        return fail(Tr::tr("\"%1\" is neither a dice button of the module nor a form such as 2d6.").arg(name)
                    + didYouMean(name, buttons));
    return sumOfDice(name, parts.captured(1).isEmpty() ? 1 : parts.captured(1).toInt(),
                     parts.captured(2).toInt(), parts.captured(3).toInt());
}

Result<CombatOdds> CombatOdds::of(const Situation& situation, const Attack& attack)
{
    const Table& table = *attack.table;
    CombatOdds odds{.shift = attack.shift, .roll = attack.roll};
    const Result<Dice> dice = Dice::named(table.dice, situation.view().module());
    TRY(dice);
    TRY(gatherModifiers(situation, attack, odds));
    const Result<qsizetype> base = columnFor(situation, attack, odds);
    TRY(base);

    const qsizetype column =
        std::clamp<qsizetype>(std::max<qsizetype>(*base, 0) + odds.shift, 0, table.columns.size() - 1);
    odds.baseColumn = table.columns[std::max<qsizetype>(*base, 0)];
    odds.column = table.columns[column];
    odds.outcomes = dice->outcomes;
    if (table.forbidsBelowFirst && (*base < 0 || *base + odds.shift < 0))
        odds.warnings.append(Tr::tr("An attack below %1 is not allowed.").arg(table.columns.first())
                             + cited(table.cite));
    for (const Unit* unit : attack.attackers) {
        if (unit->hex && attack.target && !canAttack(situation, *unit, *unit->hex, *attack.target))
            odds.warnings.append(Tr::tr("%1 cannot attack %2 from %3.")
                                     .arg(unit->title(), situation.ground()[*attack.target].name,
                                          situation.ground()[*unit->hex].name));
    }
    for (const auto& [total, ways] : dice->ways.asKeyValueRange()) {
        const QString& result = table.rowFor(total + odds.roll).results[column];
        const auto known = std::ranges::find(odds.chances, result, &Chance::result);
        Chance& chance =
            known == odds.chances.end() ? odds.chances.emplace_back(Chance{result, 0, {}}) : *known;
        chance.ways += ways;
        chance.rolls.append(total);
    }
    return odds;
}

} // namespace hexlens::pack
