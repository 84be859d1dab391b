#include "ui/record/step_words.h"

#include "core/queries/captions.h"
#include "core/render/sealed_document.h"

#include <QColor>
#include <QRegularExpression>
#include <QUrl>

#include <ranges>

namespace hexlens {
namespace {

constexpr qsizetype mostLinesOfAStep = 80;
constexpr qsizetype mostDiceDrawn = 12;

QString inColour(const QColor& colour, const QString& html)
{
    return u"<span style='color: %1'>%2</span>"_s.arg(colour.name(), html);
}

/// VASSAL marks a report by asterisks, which a column that holds little else can do without.
QString withoutAsterisks(QString html)
{
    static const QRegularExpression marks(uR"(^[*-]\s+(?!\*)|^\*(?=[^*])|(?<=[^*]\s)\*\s*$)"_s);
    return html.remove(marks);
}

/// Whether it says no more than a `Roll` holds.
bool isBareRoll(const ChatLine& line)
{
    static const QRegularExpression bare(
        uR"(^\*\*\*? [^*]*\d[\]\s]* \*\*\*( <[^<>]*>)?$|^\*\*\* \([^)]* (DR|dr)\) [1-6,]+ \*\*\*)"_s);
    return line.kind == ChatLine::Kind::Report && bare.match(line.plainText()).hasMatch();
}

QString chatHtml(const ChatLine& line, const QString& viewerName)
{
    constexpr std::array reportColours{QColor(0, 0, 0), QColor(0, 128, 43), QColor(214, 69, 69),
                                       QColor(220, 0, 0), QColor(153, 0, 153)};
    const QString html = withBoundedNesting(line.html);
    if (line.kind == ChatLine::Kind::System)
        return inColour({120, 120, 120}, withoutAsterisks(html));
    if (line.kind == ChatLine::Kind::Report)
        return inColour(reportColours.at(line.colour - 1), withoutAsterisks(html));
    const QString opening = u"<%1> - "_s.arg(line.speaker).toHtmlEscaped();
    const bool isMine = !viewerName.isEmpty() && line.speaker == viewerName;
    return inColour(isMine ? QColor(9, 32, 229) : QColor(0, 105, 180),
                    html.startsWith(opening)
                        ? u"<b>%1:</b> %2"_s.arg(line.speaker.toHtmlEscaped(), html.mid(opening.size()))
                        : html);
}

const DiceButton* buttonOfRoll(const Module& module, const Roll& roll)
{
    const QList<DiceButton>& buttons = module.controls().dice;
    const auto found = std::ranges::find_if(buttons, [&](const DiceButton& button) {
        return roll.type == button.name || (button.prompts && roll.type.startsWith(button.name + " ("_L1));
    });
    return found == buttons.end() ? nullptr : &*found;
}

QString symbolicFacesHtml(const Module& module, const command::ShowDice& shown)
{
    QString html;
    for (const SymbolicDiceButton& button : module.controls().symbolicDice) {
        if (shown.button != button.name && shown.button != button.numberedName)
            continue;
        for (qsizetype die = 0; die < std::min({shown.faces.size(), button.dice.size(), mostDiceDrawn});
             ++die) {
            if (const QString image = button.dice[die].faces.value(shown.faces[die]).image; !image.isEmpty())
                html += u"<img src=\"%1\" height='22' align='middle'> "_s.arg(
                    QString::fromLatin1(QUrl::toPercentEncoding(image)));
        }
        break;
    }
    return html;
}

QString rollHtml(const Module& module, const Roll& roll, QString faces, QList<StepWords::Die>& dice)
{
    const DiceButton* button = buttonOfRoll(module, roll);
    const bool hasPips = !roll.family.isEmpty()
                         || (button != nullptr && button->dice.sides == 6 && button->dice.addedToEach == 0
                             && !button->asks.sides);
    // The total of one die is that die.
    const bool isOneDie = roll.dice.isEmpty() && button != nullptr && button->dice.count == 1
                          && button->dice.addedToTotal == 0 && !button->prompts;
    const QList<int> values = isOneDie ? QList{roll.result} : roll.dice;
    for (qsizetype i = 0, count = faces.isEmpty() ? std::min(values.size(), mostDiceDrawn) : 0; i < count;
         ++i) {
        faces += u"<img src='%1' align='middle'> "_s.arg(StepWords::dieName(dice.size()));
        dice.append(
            {values[i], hasPips && values[i] >= 1 && values[i] <= 6, roll.family == "DR"_L1 && i == 0});
    }
    if (roll.dustDie) {
        faces += u"+ <img src='%1' align='middle'> "_s.arg(StepWords::dieName(dice.size()));
        dice.append({*roll.dustDie, true, false});
    }
    const QString who = roll.player.isEmpty() ? roll.type : Tr::tr("%1 rolls %2").arg(roll.player, roll.type);
    return u"%1 %2<b>%3</b> %4"_s
        .arg(who.toHtmlEscaped(), faces, QString::number(roll.result),
             roll.remark.isEmpty() ? QString() : u"· "_s + roll.remark.toHtmlEscaped())
        .trimmed();
}

/// ASL players keep an eye on their average, which fair dice hold near 7.
QString runningAverageHtml(const Roll& roll, const QList<StepReport>& reports, qsizetype step)
{
    int count = 0;
    int sum = 0;
    for (const StepReport& report : reports | std::views::take(step)) {
        for (const Roll& earlier : report.rolls) {
            if (earlier.family == roll.family && earlier.player == roll.player) {
                ++count;
                sum += earlier.result;
            }
        }
    }
    //: A player's average of all rolls so far, in little room
    const QString average = Tr::tr("avg %1")
                                .arg(QLocale().toString(1.0 * sum / std::max(count, 1), 'f', 2))
                                .replace(u' ', QChar::Nbsp);
    return count < 2 ? QString() : u' ' + inColour({120, 120, 120}, average);
}

QStringList watchedChangesHtml(const StepReport& report, const QSet<PieceId>& watched)
{
    QStringList lines;
    for (const PieceChange& change : report.changes.pieces) {
        if (change.isNoticeable() && (watched.contains(change.id) || watched.contains(change.formerId)))
            lines.append(describe(change).toHtmlEscaped());
    }
    return lines;
}

} // namespace

StepWords StepWords::of(const Game& game, const StepReport& report, const QList<StepReport>& reports,
                        const QString& viewerName, const QSet<PieceId>& watched)
{
    StepWords words;
    words.lines = watchedChangesHtml(report, watched);
    // Symbolic dice come first among the rolls.
    const QList<command::ShowDice>& symbolic = game.timeline[report.step].outcome.symbolicRolls;
    const bool drawsOwnDice =
        std::ranges::any_of(report.chat, [](const ChatLine& line) { return line.html.contains("<img"_L1); });
    for (qsizetype i = 0; !drawsOwnDice && i < report.rolls.size(); ++i) {
        const Roll& roll = report.rolls[i];
        const QString faces = i < symbolic.size() ? symbolicFacesHtml(*game.module, symbolic[i]) : QString();
        words.lines.append(rollHtml(*game.module, roll, faces, words.dice));
        if (!roll.family.isEmpty())
            words.lines.last() += runningAverageHtml(roll, reports, report.step);
    }

    QStringList chat;
    bool hasReport = !words.lines.isEmpty();
    for (const ChatLine& line : report.chat | std::views::take(mostLinesOfAStep)) {
        const bool isBlank = withoutMarkup(withoutAsterisks(line.html)).remove(u'*').trimmed().isEmpty()
                             && !line.html.contains("<img"_L1);
        if (isBlank || (!report.rolls.isEmpty() && !drawsOwnDice && isBareRoll(line)))
            continue;
        chat.append(chatHtml(line, viewerName));
        hasReport = hasReport || line.kind == ChatLine::Kind::Report;
    }
    if (report.chat.size() > mostLinesOfAStep)
        chat.append(Tr::tr("… and %n more lines", nullptr, toInt(report.chat.size() - mostLinesOfAStep)));

    const bool isHeading = report.kinds.testAnyFlags(StepKinds(StepKind::NewLog) | StepKind::Turn);
    const auto turn = std::ranges::find(report.changes.others, OtherChange::Kind::Turn, &OtherChange::kind);
    if (isHeading) {
        const bool isNewTurn =
            !report.kinds.testFlag(StepKind::NewLog) && turn != report.changes.others.end();
        words.lines.prepend(
            u"<b>%1</b>"_s.arg((isNewTurn ? describe(*turn) : report.caption).toHtmlEscaped()));
    } else if (!hasReport && (chat.isEmpty() || (report.step > 0 && report.changes.isNoticeable()))) {
        words.lines.append(report.caption.toHtmlEscaped());
    }
    words.lines += chat;
    return words;
}

QString StepWords::dieName(qsizetype index)
{
    return u"hexlens-die-%1"_s.arg(index);
}

QString StepWords::plainText() const
{
    QStringList plain;
    for (const QString& line : lines)
        plain.append(withoutMarkup(line));
    return plain.join(u'\n');
}

} // namespace hexlens
