#include "core/base/java.h"
#include "core/play/automation/buttons.h"

namespace hexlens {
namespace {

constexpr int mostDice = 1000;
constexpr int mostSides = 10'000;

QString listOf(const QList<int>& numbers, QLatin1StringView separator)
{
    QStringList texts;
    for (const int number : numbers)
        texts.append(QString::number(number));
    return texts.join(separator);
}

void publishRoll(Automation& play, const QString& property, const QString& value)
{
    if (const std::optional<PropertyIndex> index = play.module().properties().ofModule(property))
        play.draft().setGlobal(*index, value);
}

void reportRoll(Automation& play, const QString& format, const Locals& names)
{
    if (const QString text = play.wording({}, format, names); !text.isEmpty())
        play.chat((text.startsWith(u'*') ? "*"_L1 : "* "_L1) + text);
}

/// The button's own dice, or those that the player chooses. None while the player is being asked.
std::optional<DiceThrow> chosenDice(Automation& play, const DiceButton& button)
{
    DiceThrow dice = button.dice;
    dice.count = std::clamp(dice.count, 0, mostDice);
    dice.sides = std::clamp(dice.sides, 1, mostSides);
    QList<Prompt> questions;
    QList<int*> answered;
    const auto ask = [&](int& value, bool isAsked, const QString& text, int least, int most) {
        if (!isAsked)
            return;
        questions.append({text, QString::number(value), {ValueRule::Editor::Number, least, most}});
        answered.append(&value);
    };
    ask(dice.count, button.asks.count, Tr::tr("Dice to roll"), 1, mostDice);
    ask(dice.sides, button.asks.sides, Tr::tr("Sides of each die"), 1, mostSides);
    ask(dice.addedToEach, button.asks.addedToEach, Tr::tr("Modifier for each die"), -mostSides, mostSides);
    ask(dice.addedToTotal, button.asks.addedToTotal, Tr::tr("Modifier for the total"), -mostSides, mostSides);
    const std::optional<QStringList> answers = play.ask(questions);
    for (qsizetype i = 0; answers && i < answered.size(); ++i)
        *answered[i] = answers->at(i).toInt();
    return answers ? std::optional(dice) : std::nullopt;
}

/// A plain die's number, or the text of a face.
QString faceText(const DiceButton& button, const DiceThrow& dice, int value)
{
    if (button.kind != DiceButton::Kind::RandomText)
        return QString::number(value);
    const QString face = button.faceTexts.value(qsizetype{value} - dice.addedToEach - 1, u"0"_s);
    return button.areTextsNumbers
               ? QString::number(qint64{java::parseInt(face).value_or(0)} + dice.addedToEach)
               : face;
}

} // namespace

void rollDice(Automation& play, const DiceButton& button)
{
    const std::optional<DiceThrow> dice = chosenDice(play, button);
    if (!dice)
        return;
    QList<int> raw;
    QList<int> rolls;
    for (int i = 0; i < dice->count; ++i)
        rolls.append(raw.emplaceBack(play.draft().roll(dice->sides) + 1) + dice->addedToEach);
    const QList<int> kept = button.kept(rolls);
    Locals names{{u"name"_s, button.name},
                 {u"nDice"_s, QString::number(dice->count)},
                 {u"nSides"_s, QString::number(dice->sides)},
                 {u"plus"_s, QString::number(dice->addedToEach)},
                 {u"addToTotal"_s, QString::number(dice->addedToTotal)},
                 {u"rawRolls"_s, listOf(raw, ", "_L1)},
                 {u"keepDice"_s, button.statedKeepLimit},
                 {u"keepCount"_s, QString::number(kept.size())}};
    QStringList faces;
    qint64 total = dice->addedToTotal;
    for (const int value : kept) {
        total += faces.emplaceBack(faceText(button, *dice, value)).toInt();
        names.insert(u"result%1"_s.arg(faces.size()), faces.last());
    }
    QStringList summary;
    for (int side = 1; side <= dice->sides; ++side) {
        const qsizetype count = kept.count(side + dice->addedToEach);
        names.insert({{u"rawCount%1"_s.arg(side), QString::number(raw.count(side))},
                      {u"count%1"_s.arg(side), QString::number(count)}});
        if (count > 0)
            summary.append(
                u"%1 x%2"_s.arg(faceText(button, *dice, side + dice->addedToEach), QString::number(count)));
    }
    const QString result = button.reportsTotal ? QString::number(total) : faces.join(u',');
    names.insert({{u"result"_s, result},
                  {u"numericalTotal"_s, QString::number(total)},
                  {u"summary"_s, summary.join(", "_L1)}});
    reportRoll(play, button.reportFormat, names);
    publishRoll(play, button.name + "_result"_L1, result);
    publishRoll(play, button.name + "_total"_L1, QString::number(total));
    publishRoll(play, button.name + "_keep"_L1, QString::number(kept.size()));
    publishRoll(play, button.name + "_summary"_L1, summary.join(", "_L1));
}

void rollDice(Automation& play, const SymbolicDiceButton& button)
{
    command::ShowDice fallen{button.id(), {}};
    Locals names{{u"name"_s, button.name}};
    int total = 0;
    for (const SymbolicDiceButton::Die& die : button.dice) {
        const SymbolicDiceButton::Face face =
            die.faces.value(fallen.faces.emplaceBack(play.draft().roll(toInt(die.faces.size()))));
        total += face.value;
        names.insert(u"result%1"_s.arg(fallen.faces.size()),
                     play.wording({}, die.format,
                                  {{u"name"_s, die.name},
                                   {u"result"_s, face.text},
                                   {u"numericalValue"_s, QString::number(face.value)}}));
    }
    play.draft().run(fallen);
    if (!button.reports)
        return;
    names.insert(u"numericalTotal"_s, QString::number(total));
    reportRoll(play, button.reportFormat, names);
    publishRoll(play, button.name + "_result"_L1, QString::number(total));
}

QStringList shownFaces(const GameState& state, const SymbolicDiceButton& button)
{
    const QList<int> fallen = state.symbolicDice.value(button.id());
    QStringList pictures;
    for (const SymbolicDiceButton::Die& die : button.dice)
        pictures.append(die.faces.value(fallen.value(pictures.size())).image);
    return pictures;
}

} // namespace hexlens
