#include "core/queries/dice.h"

#include "core/base/json.h"

#include <QJsonArray>

namespace hexlens {
namespace {

using Verdict = DiceTally::Verdict;

/// Fewer rolls than this get no verdict, however they fell.
constexpr int fewestRolls = 20;
constexpr double falseAlarms = 0.05;

/// Rolls that can be counted together.
struct RollGroup {
    QString type;
    std::shared_ptr<const Odds> odds;
    bool isAllTypes;
    QList<const Roll*> rolls{};
};

QList<RollGroup> groupsOf(const QList<Roll>& rolls)
{
    QList<RollGroup> groups;
    const auto add = [&](const Roll& roll, const QString& type, bool isAllTypes) {
        // Logs of two modules can have buttons of one name with different dice.
        const auto found = std::ranges::find_if(groups, [&](const RollGroup& group) {
            return group.type == type && group.isAllTypes == isAllTypes
                   && (group.odds == roll.odds || (group.odds && roll.odds && *group.odds == *roll.odds));
        });
        (found == groups.end() ? groups.emplace_back(RollGroup{type, roll.odds, isAllTypes}) : *found)
            .rolls.append(&roll);
    };
    for (const Roll& roll : rolls) {
        add(roll, roll.type, false);
        if (!roll.family.isEmpty())
            add(roll, Tr::tr("All %1", "rolls of the kind DR or dr").arg(roll.family), true);
    }
    std::ranges::stable_sort(groups, {},
                             [](const RollGroup& group) { return std::pair(!group.isAllTypes, group.type); });
    return groups;
}

DiceTally tallyOf(const RollGroup& group, const QList<const Roll*>& rolls)
{
    DiceTally tally{
        .player = {}, .type = group.type, .isAllTypes = group.isAllTypes, .count = toInt(rolls.size())};
    QMap<int, int> counts;
    qint64 sum = 0;
    for (const Roll* roll : rolls) {
        ++counts[roll->result];
        sum += roll->result;
        tally.undone += roll->isUndone ? 1 : 0;
    }
    tally.mean = static_cast<double>(sum) / tally.count;
    if (!group.odds) {
        for (const auto& [result, count] : counts.asKeyValueRange())
            tally.bars.append({result, count, 0, {0, tally.count}});
        return tally;
    }
    tally.expectedMean = group.odds->mean();
    tally.chance = chanceOfSumAsFarOff(*group.odds, tally.count, sum);
    for (const auto& [result, chance] : group.odds->chances.asKeyValueRange())
        tally.bars.append(
            {result, counts.value(result), chance * tally.count, usualCounts(tally.count, chance)});
    return tally;
}

/// `allowance` is how often fair dice may be called unusual. The mean and the bars share it.
Verdict verdictOn(const DiceTally& tally, double allowance)
{
    if (!tally.expectedMean || !tally.chance)
        return Verdict::UnknownOdds;
    if (tally.count < fewestRolls)
        return Verdict::TooFew;
    if (*tally.chance < allowance / 2)
        return tally.mean > *tally.expectedMean ? Verdict::High : Verdict::Low;
    const double eachBar = allowance / 2 / static_cast<double>(tally.bars.size());
    const bool isEven = std::ranges::all_of(tally.bars, [&](const DiceBar& bar) {
        return usualCounts(tally.count, bar.expected / tally.count, eachBar).contains(bar.count);
    });
    return isEven ? Verdict::Ordinary : Verdict::Uneven;
}

/// `inPercent` and `onceIn` take a number.
QString byRarity(double chance, const QString& inPercent, const QString& onceIn)
{
    return chance >= 0.02 ? inPercent.arg(qRound(chance * 100)) : onceIn.arg(qRound64(1 / chance));
}

} // namespace

QList<Roll> rollsOf(const Game& game, std::optional<qsizetype> lastStep)
{
    const RollReader reader(game.module);
    const qsizetype last = std::min(lastStep.value_or(game.timeline.stepCount()), game.timeline.stepCount());
    QList<Roll> rolls;
    for (qsizetype step = 1; step <= last; ++step) {
        const Moment& moment = game.timeline[step];
        for (Roll& roll : reader.rollsIn(moment.outcome)) {
            roll.step = step;
            roll.isUndone = moment.undoPartner && *moment.undoPartner <= last;
            rolls.append(roll);
        }
    }
    return rolls;
}

QList<DiceTally> tallyRolls(const QList<Roll>& rolls)
{
    QList<DiceTally> tallies;
    for (const RollGroup& group : groupsOf(rolls)) {
        QMap<QString, QList<const Roll*>> byPlayer;
        for (const Roll* roll : group.rolls)
            byPlayer[roll->player].append(roll);
        if (byPlayer.size() > 1)
            tallies.emplace_back(tallyOf(group, group.rolls)).isEveryone = true;
        for (const auto& [player, own] : byPlayer.asKeyValueRange())
            tallies.emplace_back(tallyOf(group, own)).player = player;
    }
    const auto judged = std::ranges::count_if(
        tallies, [](const DiceTally& tally) { return tally.chance && tally.count >= fewestRolls; });
    for (DiceTally& tally : tallies)
        tally.verdict = verdictOn(tally, falseAlarms / std::max(toInt(judged), 1));
    return tallies;
}

QString DiceTally::who() const
{
    if (isEveryone)
        return Tr::tr("Everyone");
    return player.isEmpty() ? Tr::tr("Unnamed", "player") : player;
}

QString DiceTally::verdictText() const
{
    const double often = chance.value_or(1);
    const bool isVeryRare = often < 1e-6;
    switch (verdict) {
    case Verdict::UnknownOdds:
        return Tr::tr("The log does not say what dice these were, so there is no verdict.");
    case Verdict::TooFew: return Tr::tr("Too few rolls to tell: a verdict takes %1.").arg(fewestRolls);
    case Verdict::Ordinary:
        if (often >= falseAlarms)
            return Tr::tr("Nothing unusual: fair dice stray this far from the mean in %1% of games.")
                .arg(qRound(often * 100));
        return byRarity(often,
                        Tr::tr("Within chance: fair dice stray this far in %1% of games, but with this many "
                               "tests one often does."),
                        Tr::tr("Within chance: fair dice stray this far once in %1 games, but with this many "
                               "tests one often does."));
    case Verdict::High:
        if (isVeryRare)
            return Tr::tr("Unusually high: fair dice stray this far less than once in a million games.");
        return byRarity(often, Tr::tr("Unusually high: fair dice stray this far in %1% of games."),
                        Tr::tr("Unusually high: fair dice stray this far once in %1 games."));
    case Verdict::Low:
        if (isVeryRare)
            return Tr::tr("Unusually low: fair dice stray this far less than once in a million games.");
        return byRarity(often, Tr::tr("Unusually low: fair dice stray this far in %1% of games."),
                        Tr::tr("Unusually low: fair dice stray this far once in %1 games."));
    case Verdict::Uneven:
        return Tr::tr("The mean is ordinary, but a result came up far more or less often than it should.");
    }
    Q_UNREACHABLE();
}

QJsonObject DiceTally::toJson() const
{
    constexpr std::array verdicts{"unknown-odds"_L1, "too-few"_L1, "ordinary"_L1,
                                  "high"_L1,         "low"_L1,     "uneven"_L1};
    const auto ifKnown = [this](double value) { return expectedMean ? QJsonValue(value) : QJsonValue(); };
    QJsonArray rows;
    for (const DiceBar& bar : bars)
        rows.append(QJsonObject{{"result"_L1, bar.result},
                                {"count"_L1, bar.count},
                                {"expected"_L1, ifKnown(bar.expected)},
                                {"low"_L1, ifKnown(bar.usual.least)},
                                {"high"_L1, ifKnown(bar.usual.most)}});
    return {{"player"_L1, textOrNull(player)},
            {"type"_L1, type},
            {"everyone"_L1, isEveryone},
            {"all_types"_L1, isAllTypes},
            {"count"_L1, count},
            {"undone"_L1, undone},
            {"mean"_L1, mean},
            {"expected_mean"_L1, ifKnown(expectedMean.value_or(0))},
            {"chance"_L1, ifKnown(chance.value_or(1))},
            {"verdict"_L1, verdicts.at(qToUnderlying(verdict))},
            {"text"_L1, verdictText()},
            {"bars"_L1, rows}};
}

QList<QStringList> diceTable(const QList<DiceTally>& tallies)
{
    QList<QStringList> rows{
        {u"type"_s, u"player"_s, u"rolls"_s, u"result"_s, u"count"_s, u"expected"_s, u"low"_s, u"high"_s}};
    for (const DiceTally& tally : tallies) {
        for (const DiceBar& bar : tally.bars) {
            const QStringList fair{QString::number(bar.expected, 'f', 3), QString::number(bar.usual.least),
                                   QString::number(bar.usual.most)};
            rows.append(QStringList{tally.type, tally.who(), QString::number(tally.count),
                                    QString::number(bar.result), QString::number(bar.count)}
                        + (tally.expectedMean ? fair : QStringList(fair.size())));
        }
    }
    return rows;
}

} // namespace hexlens
