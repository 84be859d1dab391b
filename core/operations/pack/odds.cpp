#include "core/gamepack/calculators/combat.h"
#include "core/operations/pack/position.h"

namespace hexlens::pack {
namespace {

/// A hex stands for all its units. `firstHex` is set to that of the first entry.
Result<Units> fighters(const Situation& situation, const QStringList& entries,
                       std::optional<SpaceIndex>& firstHex)
{
    Units units;
    for (const QString& entry : entries) {
        const Result<SpaceIndex> hex = situation.ground().find(entry);
        const Result<const Unit*> unit = hex ? nullptr : situation.findUnit(entry);
        if (!unit)
            return fail(entry.front().isDigit() && !entry.contains(u' ') ? hex.error() : unit.error());
        if (!firstHex)
            firstHex = hex ? std::optional(*hex) : (*unit)->hex;
        for (const Unit* found : hex ? situation.unitsAt(*hex) : Units{*unit}) {
            if ((!hex || !found->side.isEmpty()) && !units.contains(found))
                units.append(found);
        }
    }
    return units;
}

Result<Attack> attackOf(const Situation& situation, const Arguments& arguments)
{
    const QList<Table>& tables = situation.pack().tables;
    const qsizetype table = arguments.has("table") ? indexOfName(tables, arguments.text("table")) : 0;
    if (tables.isEmpty())
        return fail(Tr::tr("The pack has no tables. Fill its section \"tables\"."));
    if (table < 0)
        return fail(Tr::tr("There is no table \"%1\". The tables are: %2.")
                        .arg(arguments.text("table"), namesOf(tables).join(", "_L1)));
    constexpr int largestChange = 1000;
    for (const char* key : {"shift", "modifier"}) {
        if (const int change = arguments.wholeNumber(key); change < -largestChange || change > largestChange)
            return fail(Error{Tr::tr("give a whole number from -1000 to 1000.")}.in(QLatin1StringView(key)));
    }
    std::optional<SpaceIndex> origin;
    std::optional<SpaceIndex> target;
    const Result<Units> attackers = fighters(situation, arguments.texts("attackers"), origin);
    TRY(attackers);
    const Result<Units> defenders = fighters(situation, arguments.texts("defenders"), target);
    TRY(defenders);
    for (const auto& [units, named, strength] :
         {std::tuple(&*attackers, "attackers", "attack"), {&*defenders, "defenders", "defence"}}) {
        if (units->isEmpty() && !arguments.texts(named).isEmpty() && !arguments.has(strength)
            && !arguments.has("column"))
            return fail(Tr::tr("No unit is in view in %1.").arg(arguments.texts(named).join(", "_L1)));
    }
    return Attack{&tables[table],
                  *attackers,
                  *defenders,
                  target,
                  arguments.number("attack"),
                  arguments.number("defence"),
                  arguments.text("column"),
                  arguments.wholeNumber("shift"),
                  arguments.wholeNumber("modifier"),
                  arguments.texts("with")};
}

QString signedText(int number)
{
    return (number > 0 ? u"+%1"_s : u"%1"_s).arg(number);
}

/// Such as `2-5, 12`.
QString rollsText(const QList<int>& rolls)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < rolls.size(); first = ++last) {
        while (last + 1 < rolls.size() && rolls[last + 1] == rolls[last] + 1)
            ++last;
        runs.append(first == last ? QString::number(rolls[first])
                                  : u"%1-%2"_s.arg(rolls[first]).arg(rolls[last]));
    }
    return runs.join(", "_L1);
}

QString modifierText(const Modifier& modifier, const CombatOdds& odds)
{
    const auto added = [&](const Formula& formula, double points) {
        return odds.added.contains(&modifier) ? (points < 0 ? u"%1"_s : u"+%1"_s).arg(numberText(points))
                                              : formula.source();
    };
    QStringList effects;
    if (modifier.addedAttack.isSet())
        //: A noun: %1 is added to the strength.
        effects.append(
            Tr::tr("attack %1").arg(added(modifier.addedAttack, odds.added.value(&modifier).first)));
    if (modifier.addedDefence.isSet())
        effects.append(
            Tr::tr("defence %1").arg(added(modifier.addedDefence, odds.added.value(&modifier).second)));
    if (modifier.shift != 0)
        //: A noun: so many columns of a combat table.
        effects.append(Tr::tr("shift %1").arg(signedText(modifier.shift)));
    if (modifier.roll != 0)
        //: A noun: %1 is added to the dice.
        effects.append(Tr::tr("roll %1").arg(signedText(modifier.roll)));
    if (modifier.attackFactor != 1)
        //: A noun: the strength is multiplied.
        effects.append(Tr::tr("attack ×%1").arg(numberText(modifier.attackFactor)));
    if (modifier.defenceFactor != 1)
        effects.append(Tr::tr("defence ×%1").arg(numberText(modifier.defenceFactor)));
    return u"%1 (%2)"_s.arg(modifier.name, effects.join(", "_L1)) + cited(modifier.cite);
}

/// As the pack writes them, without those that do not apply.
QJsonObject effectsOf(const Meaning& meaning)
{
    QJsonObject effects;
    for (const auto& [side, fate] :
         {std::pair(u"attacker"_s, meaning.attacker), std::pair(u"defender"_s, meaning.defender)}) {
        if (const std::optional<double> steps = parseNumber(fate.loss); !fate.loss.isEmpty())
            effects.insert(side + "_loss"_L1, steps ? QJsonValue(*steps) : QJsonValue(fate.loss));
        if (fate.retreat > 0)
            effects.insert(side + "_retreat"_L1, fate.retreat);
    }
    if (meaning.advance > 0)
        effects.insert("advance"_L1, meaning.advance);
    return effects;
}

Meaning meaningIn(const Table& table, const QString& result)
{
    const Meaning* meaning = table.meaningOf(result);
    return meaning != nullptr ? *meaning : Meaning();
}

QString meaningText(const Meaning& meaning)
{
    const QJsonObject effects = effectsOf(meaning);
    QStringList parts;
    for (const QString& key : effects.keys())
        parts.append(key + u' ' + effects[key].toVariant().toString());
    return parts.isEmpty() ? meaning.text : u"%1 (%2)"_s.arg(meaning.text, parts.join(", "_L1)).trimmed();
}

QString oddsHeadline(const Table& table, const CombatOdds& odds)
{
    QStringList facts;
    if (odds.attack && odds.defence)
        //: The strengths of attack and defence.
        facts.append(Tr::tr("%1 against %2").arg(numberText(*odds.attack), numberText(*odds.defence)));
    else if (odds.attack)
        facts.append(numberText(*odds.attack));
    facts.append(odds.shift == 0 ? Tr::tr("column %1", "of a combat table").arg(odds.column)
                                 : Tr::tr("%1 shifted by %2 to column %3")
                                       .arg(odds.baseColumn, signedText(odds.shift), odds.column));
    const QString dice = odds.roll == 0 ? table.dice : table.dice + u' ' + signedText(odds.roll);
    //: %1 is a combat table, %2 the strengths and the column, and %3 the dice to roll.
    return Tr::tr("%1: %2. Roll %3.").arg(table.name + cited(table.cite), facts.join(", "_L1), dice);
}

QString oddsText(const Table& table, const CombatOdds& odds)
{
    QStringList lines{oddsHeadline(table, odds)};
    QStringList applied;
    QStringList offered;
    for (const Modifier& modifier : table.modifiers) {
        if (odds.modifiers.contains(&modifier))
            applied.append(modifierText(modifier, odds));
        else if (modifier.isOptional())
            offered.append(modifierText(modifier, odds));
    }
    if (!applied.isEmpty())
        //: Modifiers of a combat.
        lines.append(Tr::tr("Applied: %1").arg(applied.join("; "_L1)));
    for (const CombatOdds::Chance& chance : odds.chances) {
        const double percent = 100.0 * static_cast<double>(chance.ways) / static_cast<double>(odds.outcomes);
        //: %1 is the rolls that give the result %2, and %6 what that means.
        lines.append(Tr::tr("Dice %1: %2, %3/%4 = %5%. %6")
                         .arg(rollsText(chance.rolls), chance.result, QString::number(chance.ways),
                              QString::number(odds.outcomes), QString::number(percent, 'f', 1),
                              meaningText(meaningIn(table, chance.result)))
                         .trimmed());
    }
    if (!offered.isEmpty())
        lines.append(Tr::tr("Only if named in \"with\": %1").arg(offered.join("; "_L1)));
    for (const QString& warning : odds.warnings)
        lines.append(Tr::tr("Warning: %1").arg(warning));
    return lines.join(u'\n');
}

QJsonObject oddsJson(const Table& table, const CombatOdds& odds)
{
    QJsonObject results;
    for (const CombatOdds::Chance& chance : odds.chances) {
        QJsonArray rolls;
        std::ranges::copy(chance.rolls, std::back_inserter(rolls));
        results.insert(
            chance.result,
            QJsonObject{{"ways"_L1, chance.ways},
                        {"chance"_L1, static_cast<double>(chance.ways) / static_cast<double>(odds.outcomes)},
                        {"rolls"_L1, rolls},
                        {"text"_L1, textOrNull(meaningIn(table, chance.result).text)},
                        {"effects"_L1, effectsOf(meaningIn(table, chance.result))}});
    }
    QJsonArray modifiers;
    for (const Modifier* modifier : odds.modifiers)
        modifiers.append(modifier->name);
    return {{"table"_L1, table.name},
            {"dice"_L1, table.dice},
            {"cite"_L1, textOrNull(table.cite)},
            {"attack"_L1, odds.attack ? QJsonValue(*odds.attack) : QJsonValue()},
            {"defence"_L1, odds.defence ? QJsonValue(*odds.defence) : QJsonValue()},
            {"base_column"_L1, odds.baseColumn},
            {"column"_L1, odds.column},
            {"shift"_L1, odds.shift},
            {"modifier"_L1, odds.roll},
            {"modifiers"_L1, modifiers},
            {"outcomes"_L1, odds.outcomes},
            {"results"_L1, results},
            {"warnings"_L1, QJsonArray::fromStringList(odds.warnings)}};
}

Result<Answer> answerOdds(Call& call)
{
    const Result<Position> opened = Position::open(call, PackNeed::Needed);
    TRY(opened);
    const Position& position = *opened;
    const Result<Situation> situation =
        position.situation(call, call.texts("attackers") + call.texts("defenders"));
    TRY(situation);
    const Result<Attack> attack = attackOf(*situation, call);
    TRY(attack);
    const Result<CombatOdds> odds = CombatOdds::of(*situation, *attack);
    TRY(odds);
    return Answer{oddsText(*attack->table, *odds), oddsJson(*attack->table, *odds)};
}

} // namespace

Operation oddsOperation()
{
    using enum Parameter::Type;
    return calculator(u"odds"_s,
                      Tr::tr("A table's column, modifiers and exact chances for an attack. It rolls nothing"),
                      u"game.vsav --attackers 0908 --defenders 1008"_s,
                      {{"attackers", Texts, Tr::tr("Pieces, or hexes for all their units.")},
                       {"defenders", Texts, Tr::tr("Pieces, or hexes. The first gives the terrain.")},
                       {"table", Text, Tr::tr("The table, if not the pack's first.")},
                       {"attack", Number, Tr::tr("A strength in place of the attackers' total.")},
                       {"defence", Number, Tr::tr("A strength in place of the defenders' total.")},
                       {"column", Text, Tr::tr("A column in place of the one that the strengths give.")},
                       {"shift", WholeNumber, Tr::tr("Further columns to the right; negative to the left.")},
                       {"modifier", WholeNumber, Tr::tr("A further number to add to the roll.")},
                       {"with", Texts, Tr::tr("Modifiers of the table to apply by name, such as a card.")},
                       mapParameter()},
                      answerOdds);
}

} // namespace hexlens::pack
