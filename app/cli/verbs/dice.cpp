#include "core/report/dice.h"

#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/report/csv.h"

#include <QFileInfo>

namespace hexlens {
namespace {

/// Logs of one game are joined, so that the steps which a reply repeats count once.
Result<QList<Roll>> rollsOfFiles(Invocation& call)
{
    QList<QStringList> games;
    QStringList moduleNames;
    for (const QString& path : call.files()) {
        const bool isFolder = QFileInfo(path).isDir();
        Diagnostics unheeded; // opening the game says them
        const Result<VassalFile> file = VassalFile::open(path);
        const Result<SaveFile> save = file ? SaveFile::read(*file, unheeded) : fail(file.error());
        const QString name = save && !isFolder ? save->moduleData.value_or(Metadata{}).name : QString();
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
        const Result<OpenedGame> opened = call.open(call.request(paths), call.valueOr("step", u"end"_s));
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

Result<Exit> runDice(Invocation& call)
{
    if (call.has("csv") && call.wantsJson())
        return call.wrongCall(Tr::tr("Choose either --csv or --json."));
    const Result<QList<Roll>> rolls = rollsOfFiles(call);
    TRY(rolls);
    const QList<DiceTally> tallies = tallyRolls(*rolls);
    if (call.has("csv")) {
        call.print(toCsv(diceTable(tallies)));
    } else if (call.wantsJson()) {
        for (const DiceTally& tally : tallies)
            call.print(tally.toJson());
    } else {
        QStringList texts;
        std::ranges::transform(tallies, std::back_inserter(texts), tallyText);
        call.print(texts.isEmpty() ? Tr::tr("No dice were rolled.") + u'\n' : texts.join(u'\n'));
    }
    return Exit::Success;
}

} // namespace

Verb diceVerb()
{
    return {
        u"dice"_s,
        Tr::tr("Each player's dice, against what fair dice would give"),
        u"turn1.vlog turn2.vlog --csv -o dice.csv"_s,
        {{u"csv"_s, Tr::tr("Print a row for each bar of each histogram, as CSV.")},
         {u"skip-undone"_s, Tr::tr("Leave out the rolls that were taken back.")},
         {u"separate"_s, Tr::tr("Take each log as a game of its own, and count any steps that it repeats.")}},
        runDice,
        u"LOG..."_s};
}

} // namespace hexlens
