#include "core/queries/dice.h"

#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/csv.h"

namespace hexlens::operations {
namespace {

/// Empty for a folder, and for a file that cannot be read. Opening the game says what is wrong with that.
QString moduleNameIn(const QString& path)
{
    const Result<VassalFile> file = VassalFile::open(path);
    if (!file)
        return {};
    Diagnostics unheeded;
    const Result<SaveFile> save = SaveFile::read(*file, unheeded);
    return save ? save->moduleData.value_or(Metadata{}).name : QString();
}

/// Logs of one game are joined, so that the steps which a reply repeats count once.
Result<QList<Roll>> rollsOfFiles(Call& call)
{
    QList<QStringList> games;
    QStringList moduleNames;
    for (const QString& path : call.files()) {

        const QString name = moduleNameIn(path);
        if (const qsizetype known = moduleNames.indexOf(name);
            known >= 0 && !name.isEmpty() && !call.has("separate")) {
            games[known].append(path);
        } else {
            games.append({path});
            moduleNames.append(name);
        }
    }
    if (games.size() > 1 && call.has("step"))
        return call.wrongCall(Tr::tr("--step needs the logs of one game."));

    QList<Roll> rolls;
    for (const QStringList& paths : std::as_const(games)) {
        const Result<OpenedGame> opened = call.open(call.request(paths), call.step());
        TRY(opened);
        rolls += rollsOf(opened->game, opened->step);
    }
    if (call.has("skip-undone"))
        rolls.removeIf([](const Roll& roll) { return roll.isUndone; });
    return rolls;
}

QString histogramOf(const DiceTally& tally)
{
    constexpr int longestBar = 30;
    const int most = std::max(std::ranges::max(tally.bars, {}, &DiceBar::count).count, longestBar);
    QList<QStringList> rows{{{}, Tr::tr("Result"), Tr::tr("Count")}};
    if (tally.expectedMean)
        rows.first() += {Tr::tr("Expected"), Tr::tr("95% band")};
    for (const DiceBar& bar : tally.bars) {
        QStringList row{{}, QString::number(bar.result), QString::number(bar.count)};
        if (tally.expectedMean)
            row +=
                {QString::number(bar.expected, 'f', 1), u"%1–%2"_s.arg(bar.usual.least).arg(bar.usual.most)};
        rows.append(row << QString((qint64{bar.count} * longestBar + most - 1) / most, u'█'));
    }
    return alignedTable(rows);
}

QString tallyText(const DiceTally& tally)
{
    QStringList facts{Tr::tr("%n roll(s)", nullptr, toInt(tally.count))};
    if (tally.undone > 0)
        facts.append(Tr::tr("%n undone", "rolls of dice", toInt(tally.undone)));
    const QString mean = QString::number(tally.mean, 'f', 2);
    facts.append(tally.expectedMean
                     ? Tr::tr("mean %1 against %2").arg(mean, QString::number(*tally.expectedMean, 'f', 2))
                     : Tr::tr("mean %1").arg(mean));
    const QString heading = u"%1, %2: %3"_s.arg(tally.type, tally.who(), facts.join(", "_L1));
    return printable(heading) + u'\n' + tally.verdictText() + u'\n' + histogramOf(tally);
}

Result<Answer> runDice(Call& call)
{
    if (call.has("csv") && call.wantsJson())
        return call.wrongCall(Tr::tr("Choose either --csv or --json."));
    const Result<QList<Roll>> rolls = rollsOfFiles(call);
    TRY(rolls);
    const QList<DiceTally> tallies = tallyRolls(*rolls);
    if (call.has("csv"))
        return csvAnswer(toCsv(diceTable(tallies)));
    Answer answer;
    QStringList texts;
    for (const DiceTally& tally : tallies) {
        answer.rows.append(tally.toJson());
        texts.append(tallyText(tally));
    }
    answer.text = texts.isEmpty() ? Tr::tr("No dice were rolled.") : texts.join(u'\n');
    return answer;
}

} // namespace

Operation diceOperation()
{
    return {
        .name = u"dice"_s,
        .summary = Tr::tr("Each player's dice, against what fair dice would give"),
        .parameters = {flagParameter("csv", Tr::tr("Print a row for each bar of each histogram, as CSV.")),
                       flagParameter("skip-undone", Tr::tr("Leave out the rolls that were taken back.")),
                       flagParameter(
                           "separate",
                           Tr::tr(
                               "Take each log as a game of its own, and count any steps that it repeats."))},
        .run = runDice,
        .defaultStep = DefaultStep::End,
        .verb = VerbForm{.example = u"turn1.vlog turn2.vlog --csv -o dice.csv"_s, .files = u"LOG..."_s}};
}

} // namespace hexlens::operations
