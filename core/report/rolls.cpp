#include "core/report/rolls.h"

#include "core/report/report_pattern.h"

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

/// Whether the player is asked for the setting that this attribute would lock.
bool asksFor(const Element& button, const char* lock)
{
    return button.flag("prompt") && !button.flag(lock);
}

struct DiceSettings {
    int count;
    int sides;
    int plus;
    int added;

    bool canOverflow() const
    {
        return std::max(std::abs(qint64{plus}), std::abs(qint64{added})) >= mostBonus;
    }
};

DiceSettings settingsOf(const Element& button)
{
    return {button.number("nDice", 2), button.number("nSides", 6), button.number("plus"),
            button.number("addToTotal")};
}

std::optional<Odds> oddsOfButton(const Element& button, const DiceSettings& dice)
{
    if (dice.count < 1 || dice.count > mostDice || dice.sides < 1 || dice.sides > mostSides)
        return std::nullopt;
    if (dice.canOverflow())
        return std::nullopt;
    QList<int> faces(dice.sides);
    std::iota(faces.begin(), faces.end(), 1 + dice.plus);
    const QString keeps = button.value("keepOption", u">"_s);
    const int limit = button.number("keepCount", 1);
    if (keeps == u's' || keeps == u'l') // VASSAL does this even if keepDice is off
        return Odds::ofBest(faces, dice.count, limit, keeps == u'l', dice.added);
    const auto isDropped = [&](int face) {
        return (keeps == u'>' && face < limit) || (keeps == u'<' && face > limit)
               || (keeps == u'=' && face != limit);
    };
    if (button.flag("keepDice"))
        std::ranges::replace_if(faces, isDropped, 0);
    return Odds::ofSum(QList<QList<int>>(dice.count, faces), dice.added);
}

bool keepsAllDice(const Element& button)
{
    const QString keeps = button.value("keepOption");
    return !button.flag("keepDice") && keeps != u's' && keeps != u'l';
}

/// The dice that count, if the report lists them.
std::optional<QList<int>> listedDice(const Element& button, const QRegularExpressionMatch& report, int plus)
{
    if (report.hasCaptured(u"result") && !button.flag("reportTotal"))
        return numbersIn(report.captured(u"result"));
    QList<int> dice;
    if (report.hasCaptured(u"rawRolls") && keepsAllDice(button)) {
        for (const int raw : numbersIn(report.captured(u"rawRolls")))
            dice.append(raw + plus);
        return dice;
    }
    for (int i = 1; i <= mostNumberedResults; ++i)
        dice += numbersIn(report.captured(u"result%1"_s.arg(i)));
    return dice.isEmpty() ? std::nullopt : std::optional(dice);
}

/// A roll of a plain dice button. `odds` are those of the button's own settings.
std::optional<Roll> buttonRoll(const Element& button, const QRegularExpressionMatch& report,
                               const std::shared_ptr<const Odds>& odds)
{
    DiceSettings settings = settingsOf(button);
    bool isKnown = true;
    const auto settle = [&](int& setting, QStringView field, const char* lock) {
        if (report.hasCaptured(field))
            setting = report.captured(field).toInt();
        else
            isKnown = isKnown && !asksFor(button, lock);
    };
    settle(settings.sides, u"nSides", "lockSides");
    settle(settings.plus, u"plus", "lockPlus");
    settle(settings.added, u"addToTotal", "lockAdd");
    if (settings.canOverflow())
        return std::nullopt;
    const std::optional<QList<int>> dice = listedDice(button, report, settings.plus);
    const bool listsAll = dice && keepsAllDice(button);
    if (listsAll && asksFor(button, "lockDice"))
        settings.count = toInt(dice->size());
    else
        settle(settings.count, u"nDice", "lockDice");

    Roll roll{report.captured(u"player"), button.value("name"), 0, dice.value_or(QList<int>()), odds};
    if (report.hasCaptured(u"numericalTotal"))
        roll.result = report.captured(u"numericalTotal").toInt();
    else if (report.hasCaptured(u"result") && button.flag("reportTotal"))
        roll.result = report.captured(u"result").toInt();
    else if (dice && (!listsAll || dice->size() == settings.count))
        roll.result = sumOfDice(*dice) + settings.added;
    else
        return std::nullopt;

    if (button.flag("prompt")) {
        roll.odds = isKnown ? sharedOdds(oddsOfButton(button, settings)) : nullptr;
        if (isKnown)
            roll.type += u" (%1d%2)"_s.arg(settings.count).arg(settings.sides);
    }
    // What these dice cannot show came from another button with a like report.
    return roll.odds && !roll.odds->chances.contains(roll.result) ? std::nullopt : std::optional(roll);
}

/// Each die's values. Dice whose faces are only pictures count by the faces' places, from 1.
QList<QList<int>> symbolicFaces(const Element& button)
{
    QList<QList<int>> dice;
    for (const Element* die : button.members("SpecialDie")) {
        QList<int>& values = dice.emplace_back();
        for (const Element* face : die->members("SpecialDieFace"))
            values.append(face->number("value"));
    }
    if (std::ranges::all_of(dice,
                            [](const QList<int>& values) { return values.count(0) == values.size(); })) {
        for (QList<int>& values : dice)
            std::iota(values.begin(), values.end(), 1);
    }
    return dice.mid(0, mostDice);
}

/// Without a button, or with other faces than it has, only the faces' places are known.
Roll symbolicRoll(const command::ShowDice& shown, const Element* button,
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
        return {{}, button->value("name"), sumOfDice(values), values, odds};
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
    for (const Element* element : m_module->root().descendants()) {
        if (element->is("DiceButton") || element->is("InternetDiceButton")) {
            const QString format =
                element->value("reportFormat", u"** $name$ = $result$ *** <$PlayerName$>"_s);
            m_plain.append({element, reportPattern(format, element->value("name"), fields),
                            sharedOdds(oddsOfButton(*element, settingsOf(*element)))});
        } else if (element->is("SpecialDiceButton")) {
            const QString format = element->value("format", u"** $name$ = [$result1$] *** <$PlayerName$>"_s);
            m_symbolic.append({element, reportPattern(format, element->value("name")),
                               sharedOdds(Odds::ofSum(symbolicFaces(*element)))});
        }
    }
    const QList<int> die{1, 2, 3, 4, 5, 6};
    m_sixSided = {sharedOdds(Odds::ofSum({die})), sharedOdds(Odds::ofSum({die, die}))};
}

std::optional<Roll> RollReader::vaslRoll(const QString& line) const
{
    static const QRegularExpression form(
        uR"(^\*\*\* \((.+?) (?|(DR)\) ([1-6],[1-6])|(dr)\) ([1-6])) \*\*\* <(.*?)>)"_s);
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QList<int> dice = numbersIn(match.captured(3));
    return Roll{match.captured(4),
                match.captured(1) + u' ' + match.captured(2),
                sumOfDice(dice),
                dice,
                m_sixSided.at(dice.size() - 1),
                match.captured(2)};
}

std::optional<Roll> RollReader::reportedRoll(const QString& line) const
{
    if (std::optional<Roll> roll = vaslRoll(line))
        return roll;
    for (const Button& button : m_plain) {
        const QRegularExpressionMatch report = button.report.match(line);
        if (!report.hasMatch())
            continue;
        if (std::optional<Roll> roll = buttonRoll(*button.element, report, button.odds))
            return roll;
    }
    return m_module->isStandIn() ? defaultFormRoll(line) : std::nullopt;
}

const RollReader::Button* RollReader::symbolicButton(const QString& id) const
{
    for (qsizetype i = 0; i < m_symbolic.size(); ++i) {
        if (id == m_symbolic[i].element->value("name") || id == u"SpecialDiceButton%1"_s.arg(i))
            return &m_symbolic[i];
    }
    return nullptr;
}

QList<Roll> RollReader::rollsIn(const StepOutcome& outcome) const
{
    if (outcome.isUndo) // it only quotes the report
        return {};
    QStringList reports;
    for (const QString& line : outcome.chat) {
        if (line.trimmed().startsWith(u'*'))
            reports.append(comparableReport(line));
    }

    QList<Roll> rolls;
    for (const command::ShowDice& shown : outcome.symbolicRolls) {
        const Button* button = symbolicButton(shown.button);
        const QRegularExpression form =
            button ? button->report
                   : reportPattern(u"** $name$ = $result$ *** <$PlayerName$>"_s, shown.button);
        Roll& roll = rolls.emplace_back(button ? symbolicRoll(shown, button->element, button->odds)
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
