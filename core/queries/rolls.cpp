#include "core/queries/rolls.h"

#include "core/queries/chat.h"
#include "core/queries/report_pattern.h"

#include <numeric>

namespace hexlens {
namespace {

constexpr int mostDice = 100;
constexpr int mostSides = 1000;
/// Beyond the six digits that are read from a report, yet small enough for the sum of all dice to fit.
constexpr int mostBonus = 10'000'000;
/// Of the `$result1$`, `$result2$`… in a format.
constexpr int mostNumberedResults = 20;

std::shared_ptr<const Odds> sharedOdds(const std::optional<Odds>& odds)
{
    return odds ? std::make_shared<const Odds>(*odds) : nullptr;
}

/// Reports hold at most `mostDice` numbers of six digits, so their sum fits.
QList<int> numbersIn(const QString& text)
{
    static const QRegularExpression number(uR"(-?\d{1,6})"_s);
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers.append(match.captured().toInt());
    return numbers.mid(0, mostDice);
}

int sumOfDice(const QList<int>& dice)
{
    return std::accumulate(dice.begin(), dice.end(), 0);
}

QHash<QString, QString> diceFields()
{
    const QString number = uR"(-?\d{1,6})"_s;
    const QString list = u"(?:%1(?:, ?%1)*)?"_s.arg(number);
    QHash<QString, QString> fields{
        {u"result"_s, list},   {u"rawRolls"_s, list}, {u"numericalTotal"_s, number}, {u"nDice"_s, number},
        {u"nSides"_s, number}, {u"plus"_s, number},   {u"addToTotal"_s, number}};
    for (int i = 1; i <= mostNumberedResults; ++i)
        fields.insert(u"result%1"_s.arg(i), u"(?:%1)?"_s.arg(number));
    return fields;
}

bool canOverflow(const DiceThrow& dice)
{
    return std::max(std::abs(qint64{dice.addedToEach}), std::abs(qint64{dice.addedToTotal})) >= mostBonus;
}

std::optional<Odds> oddsOfButton(const DiceButton& button, const DiceThrow& dice)
{
    if (dice.count < 1 || dice.count > mostDice || dice.sides < 1 || dice.sides > mostSides
        || canOverflow(dice))
        return std::nullopt;
    QList<int> faces(dice.sides);
    std::iota(faces.begin(), faces.end(), 1 + dice.addedToEach);
    if (button.keepsByRank())
        return Odds::ofBest(faces, dice.count, button.keepLimit, button.keep == DiceButton::Keep::Largest,
                            dice.addedToTotal);
    std::ranges::replace_if(faces, [&](int face) { return button.drops(face); }, 0);
    return Odds::ofSum(QList<QList<int>>(dice.count, faces), dice.addedToTotal);
}

/// The dice that count, if the report lists them.
std::optional<QList<int>> listedDice(const DiceButton& button, const QRegularExpressionMatch& report,
                                     int plus)
{
    if (report.hasCaptured(u"result") && !button.reportsTotal)
        return numbersIn(report.captured(u"result"));
    QList<int> dice;
    if (report.hasCaptured(u"rawRolls") && button.keep == DiceButton::Keep::All) {
        for (const int raw : numbersIn(report.captured(u"rawRolls")))
            dice.append(raw + plus);
        return dice;
    }
    for (int i = 1; i <= mostNumberedResults; ++i)
        dice += numbersIn(report.captured(u"result%1"_s.arg(i)));
    return dice.isEmpty() ? std::nullopt : std::optional(dice);
}

/// A roll of a plain dice button. `odds` are those of the button's own settings.
std::optional<Roll> buttonRoll(const DiceButton& button, const QRegularExpressionMatch& report,
                               const std::shared_ptr<const Odds>& odds)
{
    DiceThrow settings = button.dice;
    bool isKnown = true;
    const auto settle = [&](int& setting, QStringView field, bool isAsked) {
        if (report.hasCaptured(field))
            setting = report.captured(field).toInt();
        else
            isKnown = isKnown && !isAsked;
    };
    settle(settings.sides, u"nSides", button.asks.sides);
    settle(settings.addedToEach, u"plus", button.asks.addedToEach);
    settle(settings.addedToTotal, u"addToTotal", button.asks.addedToTotal);
    if (canOverflow(settings))
        return std::nullopt;
    const std::optional<QList<int>> dice = listedDice(button, report, settings.addedToEach);
    const bool listsAll = dice && button.keep == DiceButton::Keep::All;
    if (listsAll && button.asks.count)
        settings.count = toInt(dice->size());
    else
        settle(settings.count, u"nDice", button.asks.count);

    Roll roll{report.captured(u"player"), button.name, 0, dice.value_or(QList<int>()), odds};
    if (report.hasCaptured(u"numericalTotal"))
        roll.result = report.captured(u"numericalTotal").toInt();
    else if (report.hasCaptured(u"result") && button.reportsTotal)
        roll.result = report.captured(u"result").toInt();
    else if (dice && (!listsAll || dice->size() == settings.count))
        roll.result = sumOfDice(*dice) + settings.addedToTotal;
    else
        return std::nullopt;

    if (button.prompts) {
        roll.odds = isKnown ? sharedOdds(oddsOfButton(button, settings)) : nullptr;
        if (isKnown)
            roll.type += u" (%1d%2)"_s.arg(settings.count).arg(settings.sides);
    }
    // What these dice cannot show came from another button with a like report.
    return roll.odds && !roll.odds->chances.contains(roll.result) ? std::nullopt : std::optional(roll);
}

/// Each die's values. Dice whose faces are only pictures count by the faces' places, from 1.
QList<QList<int>> symbolicFaces(const SymbolicDiceButton& button)
{
    QList<QList<int>> dice;
    for (const SymbolicDiceButton::Die& die : button.dice) {
        QList<int>& values = dice.emplace_back();
        for (const SymbolicDiceButton::Face& face : die.faces)
            values.append(face.value);
    }
    if (std::ranges::all_of(dice,
                            [](const QList<int>& values) { return values.count(0) == values.size(); })) {
        for (QList<int>& values : dice)
            std::iota(values.begin(), values.end(), 1);
    }
    return dice.mid(0, mostDice);
}

/// Without a button, or with other faces than it has, only the faces' places are known.
Roll symbolicRoll(const command::ShowDice& shown, const SymbolicDiceButton* button,
                  const std::shared_ptr<const Odds>& odds)
{
    const QList<QList<int>> faces = button ? symbolicFaces(*button) : QList<QList<int>>();
    QList<int> values;
    QList<int> places;
    for (qsizetype die = 0; die < std::min<qsizetype>(shown.faces.size(), mostDice); ++die) {
        const int face = shown.faces[die];
        places.append(std::clamp(face, 0, mostSides) + 1);
        if (face >= 0 && face < faces.value(die).size())
            values.append(faces[die][face]);
    }
    if (button && values.size() == faces.size() && values.size() == places.size())
        return {{}, button->name, sumOfDice(values), values, odds};
    return {{}, Tr::tr("%1 (face numbers)").arg(shown.button), sumOfDice(places), places, nullptr};
}

std::optional<Roll> defaultFormRoll(const QString& line)
{
    static const QRegularExpression form(
        uR"(^\*\*\* (.+?) = ([\[\], ]*-?\d[-\d\[\], ]*) \*\*\*(?: <(.*)>)?$)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QList<int> dice = numbersIn(match.captured(2));
    return Roll{match.captured(3), match.captured(1), sumOfDice(dice), dice, nullptr};
}

} // namespace

RollReader::RollReader(Module::Pointer module) : m_module(std::move(module))
{
    const QHash<QString, QString> fields = diceFields();
    for (const DiceButton& button : m_module->controls().dice) {
        if (button.kind != DiceButton::Kind::RandomText)
            m_plain.append({&button, reportPattern(button.reportFormat, button.name, fields),
                            sharedOdds(oddsOfButton(button, button.dice))});
    }
    for (const SymbolicDiceButton& button : m_module->controls().symbolicDice)
        m_symbolic.append({&button, reportPattern(button.reportFormat, button.name),
                           sharedOdds(Odds::ofSum(symbolicFaces(button)))});
    const QList<int> die{1, 2, 3, 4, 5, 6};
    m_sixSided = {sharedOdds(Odds::ofSum({die})), sharedOdds(Odds::ofSum({die, die}))};
}

std::optional<Roll> RollReader::vaslRoll(const QString& line) const
{
    static const QRegularExpression form(
        uR"(^\*\*\* \((?<category>.+?) (?|(DR)\) ([1-6],[1-6])(?:,([1-6]))?|(dr)\) ([1-6])) \*\*\*)"
        uR"((?: -(?<before>[^<]*))? <(?<player>.*?)>(?<after>.*))"_s);
    // Its own running figures, and the roll's serial number.
    static const QRegularExpression bookkeeping(uR"(\[[^\]]*\]|\(\d+\.\d+[^)]*\)|[<>])"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QList<int> dice = numbersIn(match.captured(3));
    QStringList remarks{match.captured(u"before").simplified(),
                        match.captured(u"after").remove(bookkeeping).simplified()};
    remarks.removeAll(QString());
    return Roll{.player = match.captured(u"player"),
                .type = match.captured(u"category") + u' ' + match.captured(2),
                .result = sumOfDice(dice),
                .dice = dice,
                .odds = m_sixSided.at(dice.size() - 1),
                .family = match.captured(2),
                .dustDie = match.hasCaptured(4) ? std::optional(match.captured(4).toInt()) : std::nullopt,
                .remark = remarks.join("; "_L1)};
}

std::optional<Roll> RollReader::reportedRoll(const QString& line) const
{
    if (std::optional<Roll> roll = vaslRoll(line))
        return roll;
    for (const Known<DiceButton>& known : m_plain) {
        const QRegularExpressionMatch report = known.report.match(line);
        if (!report.hasMatch())
            continue;
        if (std::optional<Roll> roll = buttonRoll(*known.button, report, known.odds))
            return roll;
    }
    return m_module->isStandIn() ? defaultFormRoll(line) : std::nullopt;
}

const RollReader::Known<SymbolicDiceButton>* RollReader::symbolicButton(const QString& id) const
{
    for (const Known<SymbolicDiceButton>& known : m_symbolic) {
        if (id == known.button->name || id == known.button->numberedName)
            return &known;
    }
    return nullptr;
}

QList<Roll> RollReader::rollsIn(const StepOutcome& outcome) const
{
    if (outcome.isUndo) // it only quotes the report
        return {};
    QStringList reports;
    for (const QString& line : outcome.chat) {
        if (line.trimmed().startsWith(u'*') && !isTypedReport(line))
            reports.append(comparableReport(line));
    }

    QList<Roll> rolls;
    for (const command::ShowDice& shown : outcome.symbolicRolls) {
        const Known<SymbolicDiceButton>* known = symbolicButton(shown.button);
        const QRegularExpression form =
            known ? known->report : reportPattern(u"** $name$ = $result$ *** <$PlayerName$>"_s, shown.button);
        Roll& roll = rolls.emplace_back(known ? symbolicRoll(shown, known->button, known->odds)
                                              : symbolicRoll(shown, nullptr, nullptr));
        if (const qsizetype own = reports.indexOf(form); own >= 0)
            roll.player = form.match(reports.takeAt(own)).captured(u"player");
    }
    for (const QString& line : std::as_const(reports)) {
        if (const std::optional<Roll> roll = reportedRoll(line))
            rolls.append(*roll);
    }
    for (Roll& roll : rolls) {
        roll.player = roll.player.trimmed();
        if (roll.player.isEmpty())
            roll.player = outcome.mover;
    }
    return rolls;
}

} // namespace hexlens
