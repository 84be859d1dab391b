#include "core/gamepack/calculators/combat.h"

#include "core/base/near_matches.h"
#include "core/expr/local_scope.h"
#include "core/gamepack/calculators/fighter_scope.h"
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

QList<SpaceIndex> hexesOf(const Units& units, std::optional<SpaceIndex> first = {})
{
    QList<SpaceIndex> hexes = first ? QList{*first} : QList<SpaceIndex>();
    for (const Unit* unit : units) {
        if (const std::optional<SpaceIndex> hex = unit->hex; hex && !hexes.contains(*hex))
            hexes.append(*hex);
    }
    return hexes;
}

FighterScope scopeIn(const Situation& situation, const Attack& attack, const Unit& unit,
                     FighterScope::Role role)
{
    return {situation, unit, role,
            role == FighterScope::Role::Attacker ? hexesOf(attack.defenders, attack.target)
                                                 : hexesOf(attack.attackers)};
}

/// The defending hexes that have the modifier's terrain. All but added strength go by the first hex alone.
QList<SpaceIndex> hexesFitting(const Modifier& modifier, const Situation& situation, const Attack& attack)
{
    QList<SpaceIndex> hexes = hexesOf(attack.defenders, attack.target);
    if (!modifier.addedDefence.isSet() || modifier.terrain.isEmpty())
        hexes = hexes.mid(0, 1);
    hexes.removeIf([&](SpaceIndex hex) {
        return !modifier.terrain.isEmpty() && !hasAnyOf(situation.terrainAt(hex), modifier.terrain);
    });
    return hexes;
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
           && (modifier.terrain.isEmpty() || !hexesFitting(modifier, situation, attack).isEmpty())
           && anyIs(attack.attackers, modifier.attacker) && anyIs(attack.defenders, modifier.defender)
           && modifier.when.accepts(LocalScope(globals, {{"distance"_L1, QString::number(range)}}));
}

Result<double> totalOf(const Situation& situation, const Attack& attack, FighterScope::Role role)
{
    const bool attacks = role == FighterScope::Role::Attacker;
    const Units& units = attacks ? attack.attackers : attack.defenders;
    const Formula& strength = attacks ? attack.table->attack : attack.table->defence;
    const QString option = attacks ? u"attack"_s : u"defence"_s;
    if (units.isEmpty())
        return fail(Tr::tr("Name the units on both sides, or give \"%1\" as a number.").arg(option));
    double total = 0;
    for (const Unit* unit : units) {
        const Result<double> points = strength.number(scopeIn(situation, attack, *unit, role));
        if (!points)
            return fail(unit->isConcealed
                            ? Tr::tr("%1 is concealed. Give \"%2\" as a number, to try a guess.")
                                  .arg(unit->title(), option)
                            : points.error().in(unit->title()).message);
        total += *points;
    }
    return total;
}

/// The formula sees the first of the units, or without one the global properties.
Result<double> addedBy(const Formula& formula, const Situation& situation, const Attack& attack,
                       const Units& units, FighterScope::Role role)
{
    if (!formula.isSet())
        return 0;
    if (units.isEmpty())
        return formula.number(
            GlobalScope(situation.asSeen(), Place::anywhereOn(situation.ground().map().index)));
    return formula.number(scopeIn(situation, attack, *units.first(), role));
}

Result<std::pair<double, double>> strengthAddedBy(const Modifier& modifier, const Situation& situation,
                                                  const Attack& attack)
{
    const Result<double> ours =
        addedBy(modifier.addedAttack, situation, attack, attack.attackers, FighterScope::Role::Attacker);
    TRY(ours);
    QList<Units> stacks;
    for (const SpaceIndex hex : hexesFitting(modifier, situation, attack))
        stacks.emplace_back(attack.defenders).removeIf([&](const Unit* unit) { return unit->hex != hex; });
    double theirs = 0;
    for (const Units& stack : stacks.isEmpty() ? QList<Units>{attack.defenders} : stacks) {
        const Result<double> points =
            addedBy(modifier.addedDefence, situation, attack, stack, FighterScope::Role::Defender);
        TRY(points);
        theirs += *points;
    }
    return std::pair(*ours, theirs);
}

QStringList objectionsTo(const Attack& attack, const Situation& situation)
{
    const Ground& ground = situation.ground();
    const QList<SpaceIndex> targets = hexesOf(attack.defenders, attack.target);
    QStringList warnings;
    QSet<SpaceIndex> reached;
    for (const Unit* unit : attack.attackers) {
        const std::optional<SpaceIndex> from = unit->hex;
        if (!from || targets.isEmpty())
            continue;
        QList<SpaceIndex> inReach = targets;
        inReach.removeIf([&](SpaceIndex hex) { return !canAttack(situation, *unit, *from, hex); });
        reached += QSet(inReach.begin(), inReach.end());
        if (inReach.isEmpty())
            warnings.append(Tr::tr("%1 cannot attack %2 from %3.")
                                .arg(unit->title(), ground[targets.first()].name, ground[*from].name));
    }
    for (const SpaceIndex hex : reached.isEmpty() ? QList<SpaceIndex>() : targets) {
        if (!reached.contains(hex))
            warnings.append(Tr::tr("None of the attackers can attack %1.").arg(ground[hex].name));
    }
    for (const Unit* defender : attack.defenders) {
        const auto isFriend = [&](const Unit* unit) {
            return unit == defender
                   || (!unit->side.isEmpty() && !defender->side.isEmpty()
                       && !situation.pack().areEnemies(unit->side, defender->side));
        };
        if (std::ranges::any_of(attack.attackers, isFriend))
            warnings.append(Tr::tr("%1 is no enemy of the attackers.").arg(defender->title()));
    }
    return warnings;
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
        attack.attack ? *attack.attack : totalOf(situation, attack, FighterScope::Role::Attacker);
    Result<double> theirs = attack.defence.value_or(0);
    if (!attack.defence && table.by != Table::By::Attack)
        theirs = totalOf(situation, attack, FighterScope::Role::Defender);
    if (!ours || !theirs)
        return fail((ours ? theirs : ours).error());
    for (const Modifier* modifier : std::as_const(odds.modifiers)) {
        *ours *= modifier->attackFactor;
        *theirs *= modifier->defenceFactor;
    }
    for (const Modifier* modifier : std::as_const(odds.modifiers)) {
        *ours += odds.added.value(modifier).first;
        *theirs += odds.added.value(modifier).second;
    }
    odds.attack = *ours;
    odds.defence = table.by == Table::By::Attack ? std::nullopt : std::optional(*theirs);
    const double ratio = *ours > 0 ? *ours / std::max(*theirs, 0.0) : 0;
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
            const Result<std::pair<double, double>> added = strengthAddedBy(modifier, situation, attack);
            if (!added)
                return fail(added.error().in(modifier.name));
            odds.added.insert(&modifier, *added);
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
    odds.warnings += objectionsTo(attack, situation);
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
