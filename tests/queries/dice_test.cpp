#include "core/queries/dice.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

QList<Roll> rollsFrom(const QByteArray& components, const QList<QList<QByteArray>>& steps)
{
    return rollsOf(makeGame(makeModule(components), {}, steps));
}

QList<Roll> sixSidedRolls(const QList<int>& results, int times, const QString& player = u"Ann"_s)
{
    const auto odds = std::make_shared<const Odds>(*Odds::ofSum({{1, 2, 3, 4, 5, 6}}));
    QList<Roll> rolls;
    for (const int result : results)
        rolls += QList<Roll>(times, Roll{player, u"d6"_s, result, {}, odds});
    return rolls;
}

} // namespace

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void readsReports_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("roll");
        const auto row = [](const char* name, const QByteArray& attributes, const QByteArray& line,
                            const char* roll) {
            QTest::newRow(name) << attributes << line << QString::fromUtf8(roll);
        };
        row("list", "", "*** D = 3,4 *** &lt;Ann&gt;", "Ann D 7 of 7.00");
        row("total", "reportTotal='true' addToTotal='2'", "*** D = 14 *** <Ann>", "Ann D 14 of 9.00");
        row("plus", "plus='-3' addToTotal='1'", "*** D = -2,3 *** <Ann>", "Ann D 2 of 2.00");
        row("own format", "reportFormat='$PlayerName$ ($PlayerSide$): $result1$+$result2$'",
            "* Ann (Red): 6+5", "Ann D 11 of 7.00");
        row("expression", "reportFormat='{PlayerName + \" got \" + result}'", "* Ann got 1,2",
            "Ann D 3 of 7.00");
        row("best three", "nDice='4' keepDice='true' keepOption='l' keepCount='3'", "*** D = 4,5,6 *** <Ann>",
            "Ann D 15 of 12.24");
        row("none kept", "keepDice='true' keepCount='5'", "*** D =  *** <Ann>", "Ann D 0 of 3.67");
        row("count asked for", "prompt='true' lockSides='true' lockPlus='true' lockAdd='true'",
            "*** D = 1,2,3 *** <Ann>", "Ann D (3d6) 6 of 10.50");
        row("sides asked for", "prompt='true'", "*** D = 17 *** <Ann>", "Ann D 17 of ?");
        row("VASL, two dice", "", "*** (TH DR) 1,2 ***   <Ann>   [1 / 12   avg   3.00 (6.58)] <Turret>",
            "Ann TH DR 3 of 7.00");
        row("VASL, one die", "", "*** (SA dr) 2 ***   <Bob>   Axis SAN", "Bob SA dr 2 of 3.50");
        row("talk", "", "<Ann> - *** D = 6,6 *** <Ann>", "");
        row("talk like VASL", "", "<Ann> - *** (MC DR) 1,1 ***   <Ann>", "");
        row("another report", "", "*** Turn = 3 *** <Ann>", "");
        row("impossible", "", "*** D = 9,9 *** <Ann>", "");
        row("too few dice", "", "*** D = 4 *** <Ann>", "");
        row("absurd button", "nDice='9999999' nSides='9999999' reportTotal='true'", "*** D = 5 *** <Ann>",
            "Ann D 5 of ?");
        row("absurd bonus", "addToTotal='2147483647'", "*** D = 3,4 *** <Ann>", "");
        row("absurd bonus for each die", "plus='2147483647' reportFormat='$rawRolls$'", "* 3,4", "");
    }

    void readsReports()
    {
        QFETCH(const QByteArray, attributes);
        QFETCH(const QByteArray, line);
        QString found;
        for (const Roll& roll : rollsFrom("<DiceButton name='D' " + attributes + "/>", {{"CHAT" + line}}))
            found += u"%1 %2 %3 of %4"_s.arg(roll.player, roll.type, QString::number(roll.result),
                                             roll.odds ? QString::number(roll.odds->mean(), 'f', 2) : u"?"_s);
        QTEST(found, "roll");
    }

    void readsSymbolicDiceByTheirFaces()
    {
        const QList<Roll> rolls =
            rollsFrom("<SpecialDiceButton name='S' format='$result1$ (Rolled by $PlayerName$)'><SpecialDie>"
                      "<SpecialDieFace value='0'/><SpecialDieFace value='0'/><SpecialDieFace "
                      "value='3'/></SpecialDie></SpecialDiceButton>",
                      {{"SHOW_RESULTS\tS\t2", "CHAT* Hit (Rolled by Sam)"},
                       {"SpecialDiceButton0\t1"},
                       {"SHOW_RESULTS\tS\t7"}});
        QCOMPARE(rolls.size(), 3);
        QCOMPARE(rolls[0].player, u"Sam");
        QCOMPARE(rolls[0].result, 3);
        QCOMPARE(rolls[0].odds->mean(), 1.0);
        QCOMPARE(rolls[1].result, 0);
        QVERIFY(!rolls[2].odds);
    }

    void countsAnUndoneRollOnceAndSpoilsNothing()
    {
        const QByteArray roll = "*** D = 1,1 *** <Ann>";
        const Game game = makeGame(
            makeModule("<DiceButton name='D'/>"), {},
            {{"CHAT" + roll}, {"UNDO\ttrue", "CHAT* UNDO: " + roll, "UNDO\tfalse"}, {"CHAT" + roll}});
        const DiceTally tally = tallyRolls(rollsOf(game)).first();
        QCOMPARE(std::pair(tally.count, tally.undone), std::pair(2, 1));
        QCOMPARE(rollsOf(game, 1).size(), 1);
        QVERIFY(!rollsOf(game, 1).first().isUndone);
    }

    void hasExactOdds()
    {
        const QList<int> die{1, 2, 3, 4, 5, 6};
        QCOMPARE(Odds::ofSum({die, die})->chances.value(7), 1.0 / 6);
        QCOMPARE(Odds::ofBest(die, 4, 3, true)->chances.value(18), 21.0 / 1296);
        QCOMPARE(Odds::ofBest(die, 2, 1, false)->chances.value(1), 11.0 / 36);
        QCOMPARE(chanceOfSumAsFarOff(*Odds::ofSum({die}), 3, 18), 2.0 / 216);
        QVERIFY(std::abs(chanceOfSumAsFarOff(*Odds::ofSum({{0, 1}}), 10'000, 5'098) - 0.0512) < 0.0002);
        const auto band = [](int trials, double chance) {
            const CountRange range = usualCounts(trials, chance);
            return std::pair(range.least, range.most);
        };
        QCOMPARE(band(100, 0.5), std::pair(40, 60));
        QCOMPARE(band(10, 0.5), std::pair(2, 8));
        QCOMPARE(band(10'000, 0.5), std::pair(4'902, 5'098));
        QCOMPARE(band(7, 1), std::pair(7, 7));
    }

    void givesVerdicts()
    {
        using Verdict = DiceTally::Verdict;
        const auto verdict = [](const QList<int>& results, int times) {
            return tallyRolls(sixSidedRolls(results, times)).first().verdict;
        };
        QCOMPARE(verdict({6}, 5), Verdict::TooFew);
        QCOMPARE(verdict({1, 2, 3, 4, 5, 6}, 10), Verdict::Ordinary);
        QCOMPARE(verdict({4, 5, 6}, 10), Verdict::High);
        QCOMPARE(verdict({1, 2, 3}, 10), Verdict::Low);
        QCOMPARE(verdict({3, 4}, 30), Verdict::Uneven);
    }

    void talliesEveryoneAndEachPlayer()
    {
        const QList<DiceTally> tallies =
            tallyRolls(sixSidedRolls({6}, 1, u"Bob"_s) + sixSidedRolls({1, 2}, 1));
        QCOMPARE(tallies.size(), 3);
        QVERIFY(tallies[0].isEveryone);
        QCOMPARE(tallies[0].mean, 3.0);
        QCOMPARE(tallies[1].who(), u"Ann");
        QCOMPARE(diceTable(tallies).last().join(u'|'), u"d6|Bob|1|6|1|0.167|0|1");
    }
};

HEXLENS_TEST(DiceTest, dice)

} // namespace hexlens::test

#include "dice_test.moc"
