#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/play/automation/buttons.h"

#include <numeric>

namespace hexlens {
namespace {

constexpr int mostDice = 1000;
constexpr int mostSides = 10'000;

struct Cup {
    int dice;
    int sides;
    int plus;
    int addToTotal;
};

QString listOf(const QList<int>& numbers, QLatin1StringView separator)
{
    QStringList texts;
    for (const int number : numbers)
        texts.append(QString::number(number));
    return texts.join(separator);
}

void publishRoll(Automation& play, const Button& button, QLatin1StringView suffix, const QString& value)
{
    if (const std::optional<PropertyIndex> index =
            play.module().properties().ofModule(button.element->value("name") + suffix))
        play.draft().setGlobal(*index, value);
}

void reportRoll(Automation& play, const QString& format, const Locals& names)
{
    if (const QString text = play.wording({}, format, names); !text.isEmpty())
        play.chat((text.startsWith(u'*') ? "*"_L1 : "* "_L1) + text);
}

std::optional<Cup> cupOf(Automation& play, const Element& button)
{
    Cup cup{std::clamp(button.number("nDice", 2), 0, mostDice),
            std::clamp(button.number("nSides", 6), 1, mostSides), button.number("plus"),
            button.number("addToTotal")};
    QList<Question> questions;
    QList<int*> answered;
    const auto ask = [&](int& value, const char* lock, const QString& text, int least, int most) {
        if (!button.flag("prompt") || button.flag(lock))
            return;
        questions.append({text, QString::number(value), {ValueRule::Editor::Number, least, most}});
        answered.append(&value);
    };
    ask(cup.dice, "lockDice", Tr::tr("Number of dice"), 1, mostDice);
    ask(cup.sides, "lockSides", Tr::tr("Sides of each die"), 1, mostSides);
    ask(cup.plus, "lockPlus", Tr::tr("Add to each die"), -mostSides, mostSides);
    ask(cup.addToTotal, "lockAdd", Tr::tr("Add to the total"), -mostSides, mostSides);
    const std::optional<QStringList> answers = play.ask(questions);
    for (qsizetype i = 0; answers && i < answered.size(); ++i)
        *answered[i] = answers->at(i).toInt();
    return answers ? std::optional(cup) : std::nullopt;
}

QList<int> keptOf(QList<int> rolls, const Element& button)
{
    const QString rule = button.value("keepOption", u">"_s);
    const int limit = button.number("keepCount", 1);
    rolls.removeIf([&](int roll) {
        return button.flag("keepDice")
               && ((rule == ">"_L1 && roll < limit) || (rule == "<"_L1 && roll > limit)
                   || (rule == "="_L1 && roll != limit));
    });
    // VASSAL keeps the smallest or the largest even if keepDice is off.
    const bool keepsSome = rule == "s"_L1 || rule == "l"_L1;
    if (keepsSome || button.flag("sortDice"))
        std::ranges::sort(rolls);
    const qsizetype count = keepsSome ? std::clamp<qsizetype>(limit, 0, rolls.size()) : rolls.size();
    return rule == "l"_L1 ? rolls.last(count) : rolls.first(count);
}

/// A plain die's number, or the text of a face.
QString faceText(const Element& button, const Cup& cup, int value)
{
    if (!button.is("RandomTextButton"))
        return QString::number(value);
    const QString face = splitList(button.value("faces")).value(qsizetype{value} - cup.plus - 1, u"0"_s);
    return button.flag("numeric") ? QString::number(qint64{java::parseInt(face).value_or(0)} + cup.plus)
                                  : face;
}

QString sniperNotice(const GameState& state, const QString& category, int total)
{
    const std::optional<ScenarioInfo>& info = state.vasl.scenario;
    if (!info || category == "TK"_L1 || category == "CC"_L1 || category == "Rally"_L1)
        return {};
    QStringList sides;
    if (info->axis.sniperNumber.trimmed() == QString::number(total))
        sides.append(u"Axis"_s);
    if (info->allied.sniperNumber.trimmed() == QString::number(total))
        sides.append(u"Allied"_s);
    return sides.isEmpty() ? QString() : "      "_L1 + sides.join(u'/') + " SAN"_L1;
}

/// The button's name is the category, and then `DR` for two dice or `dr` for one.
void rollVaslDice(Automation& play, const Button& button)
{
    QList<int> dice{play.draft().roll(6) + 1};
    QString notice;
    if (button.name.endsWith("DR"_L1)) {
        dice.append(play.draft().roll(6) + 1);
        notice = sniperNotice(play.state(), button.name.section(u' ', 0, 0), dice[0] + dice[1]);
    }
    play.chat(
        u"*** (%1) %2 ***   <%3>%4"_s.arg(button.name, listOf(dice, ","_L1), play.player().name, notice));
}

QString symbolicId(const Button& button)
{
    const QString name = button.element->value("name");
    return name.isEmpty() ? u"SpecialDiceButton%1"_s.arg(button.number) : name;
}

} // namespace

void rollDice(Automation& play, const Button& button)
{
    const Element& element = *button.element;
    if (element.is("ASLDiceBot")) {
        rollVaslDice(play, button);
        return;
    }
    const std::optional<Cup> cup = cupOf(play, element);
    if (!cup)
        return;
    QList<int> raw;
    QList<int> rolls;
    for (int i = 0; i < cup->dice; ++i)
        rolls.append(raw.emplaceBack(play.draft().roll(cup->sides) + 1) + cup->plus);
    const QList<int> kept = keptOf(rolls, element);
    Locals names{{u"name"_s, element.value("name")},
                 {u"nDice"_s, QString::number(cup->dice)},
                 {u"nSides"_s, QString::number(cup->sides)},
                 {u"plus"_s, QString::number(cup->plus)},
                 {u"addToTotal"_s, QString::number(cup->addToTotal)},
                 {u"rawRolls"_s, listOf(raw, ", "_L1)},
                 {u"keepDice"_s, element.value("keepCount")},
                 {u"keepCount"_s, QString::number(kept.size())}};
    QStringList faces;
    qint64 total = cup->addToTotal;
    for (const int value : kept) {
        total += faces.emplaceBack(faceText(element, *cup, value)).toInt();
        names.insert(u"result%1"_s.arg(faces.size()), faces.last());
    }
    QStringList summary;
    for (int side = 1; side <= cup->sides; ++side) {
        const qsizetype count = kept.count(side + cup->plus);
        names.insert({{u"rawCount%1"_s.arg(side), QString::number(raw.count(side))},
                      {u"count%1"_s.arg(side), QString::number(count)}});
        if (count > 0)
            summary.append(
                u"%1 x%2"_s.arg(faceText(element, *cup, side + cup->plus), QString::number(count)));
    }
    const bool givesTotal =
        element.flag("reportTotal") && (!element.is("RandomTextButton") || element.flag("numeric"));
    const QString result = givesTotal ? QString::number(total) : faces.join(u',');
    names.insert({{u"result"_s, result},
                  {u"numericalTotal"_s, QString::number(total)},
                  {u"summary"_s, summary.join(", "_L1)}});
    reportRoll(play, element.value("reportFormat", u"** $name$ = $result$ *** &lt;$PlayerName$&gt;"_s),
               names);
    publishRoll(play, button, "_result"_L1, result);
    publishRoll(play, button, "_total"_L1, QString::number(total));
    publishRoll(play, button, "_keep"_L1, QString::number(kept.size()));
    publishRoll(play, button, "_summary"_L1, summary.join(", "_L1));
}

void rollSymbolicDice(Automation& play, const Button& button)
{
    const Element& element = *button.element;
    command::ShowDice fallen{symbolicId(button), {}};
    Locals names{{u"name"_s, element.value("name")}};
    int total = 0;
    for (const Element* die : element.members("SpecialDie")) {
        const QList<const Element*> faces = die->members("SpecialDieFace");
        const int index = play.draft().roll(toInt(faces.size()));
        const Element blank;
        const Element& face = faces.isEmpty() ? blank : *faces[index];
        fallen.faces.append(index);
        total += face.number("value");
        names.insert(u"result%1"_s.arg(fallen.faces.size()),
                     play.wording({}, die->value("format", u"$result$"_s),
                                  {{u"name"_s, die->value("name")},
                                   {u"result"_s, face.value("text")},
                                   {u"numericalValue"_s, QString::number(face.number("value"))}}));
    }
    play.draft().run(fallen);
    if (!element.flag("resultChatter", true))
        return;
    names.insert(u"numericalTotal"_s, QString::number(total));
    reportRoll(play, element.value("format", u"** $name$ = [$result1$] *** &lt;$PlayerName$&gt;"_s), names);
    publishRoll(play, button, "_result"_L1, QString::number(total));
}

QStringList shownFaces(const GameState& state, const Button& button)
{
    if (button.kind != ButtonKind::SymbolicDice)
        return {};
    const QList<int> fallen = state.symbolicDice.value(symbolicId(button));
    QStringList pictures;
    for (const Element* die : button.element->members("SpecialDie")) {
        const Element* face = die->members("SpecialDieFace").value(fallen.value(pictures.size()));
        pictures.append(face ? face->value("icon") : QString());
    }
    return pictures;
}

QList<Button> vaslDiceButtons(const Element& diceBot)
{
    QList<Button> buttons;
    for (const char* name : {"Other DR", "IFT DR", "TH DR", "TK DR", "MC DR", "TC DR", "CC DR", "Rally DR",
                             "Other dr", "SA dr", "RS dr"}) {
        const QString whole = QLatin1StringView(name);
        const QString text = whole.section(u' ', whole.startsWith("Other"_L1) ? 1 : 0).section(u' ', 0, 0);
        buttons.append({ButtonKind::Dice, &diceBot, {}, {}, text, {}, whole, whole});
    }
    return buttons;
}

} // namespace hexlens
