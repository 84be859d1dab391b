#include "core/game/state_writer.h"
#include "tests/safety/shell.h"

namespace hexlens::test {
namespace {

/// Each piece with its place and what lies beneath it, and the properties.
QStringList positionOf(const GameState& state)
{
    QStringList lines;
    for (const Entity* piece : state.entities.all()) {
        if (!piece->isPiece() || !piece->isRegistered)
            continue;
        const Entity* pile = state.entities.containerOf(*piece);
        const QString place = QString::fromUtf8(presentStates(state, *piece).last()).section(u';', 0, 2);
        lines.append(
            u"%1 %2 %3"_s.arg(piece->id.text(), place).arg(pile ? pile->members.indexOf(piece->handle) : 0));
    }
    for (const command::Command& restoring : restoringCommands(state))
        lines.append(QString::fromUtf8(command::write(restoring)));
    lines.sort();
    return lines;
}

} // namespace

/// What is written holds the whole game, even the parts that the writer could not show.
class CarryingTest : public QObject {
    Q_OBJECT

private slots:
    static void whatTheModuleLacksIsCarriedOn_data()
    {
        QTest::addColumn<Commands>("start");
        QTest::addColumn<Commands>("step");
        const Commands stacked{addPiece("3", "Cook", "Reserve;50;50"), addPiece("4", "Mule", "Reserve;50;50"),
                               addStack("s", "Reserve;50;50;3;4")};
        const Commands talk{"CHAT* hello"};
        QTest::newRow("left alone there") << stacked << talk;
        QTest::newRow("moved there") << Commands{} << Commands{movePiece("1", "Reserve;150;150")};
        QTest::newRow("stacked there")
            << Commands{} << Commands{movePiece("1", "Reserve;150;150"), addStack("s", "Reserve;150;150;1")};
        QTest::newRow("joins a stack there") << stacked << Commands{movePiece("1", "Reserve;50;50", "4")};
        QTest::newRow("moved within it") << stacked << Commands{movePiece("3", "Reserve;350;50")};
        QTest::newRow("brought back") << stacked << Commands{movePiece("4", "Main;350;50")};
        QTest::newRow("changed there") << stacked << Commands{changePiece("s", {"Reserve;250;50;4;3"})};
        QTest::newRow("added there") << Commands{} << stacked;
        QTest::newRow("removed there") << stacked << Commands{"-/3"};
        QTest::newRow("a deck there")
            << Commands{addCard("c", "Card", "Reserve;50;50"), addDeck("d", "Reserve;50;50;true;c")}
            << Commands{movePiece("1", "Reserve;50;50", "c")};
        QTest::newRow("property set") << Commands{} << Commands{"MutableProperty\tFuel\t9\t2\tModule"};
        QTest::newRow("property saved, then set")
            << Commands{"GlobalProperty\t;Fuel;5;Module"}
            << Commands{"MutableProperty\tFuel\t5\t4\tModule", "MutableProperty\tFuel\t4\t2\tModule"};
    }
    static void whatTheModuleLacksIsCarriedOn()
    {
        QFETCH(const Commands, start);
        QFETCH(const Commands, step);
        const Shell shell;
        shell.writeGame(u"received.vlog"_s, twoUnits() + start << "ReserveBoardPicker\tBoard\t0\t0", {step});
        const QStringList wanted = positionOf(endOf(shell.openWithExtension({u"received.vlog"_s})));
        const QByteArray say = "{'do':'say','text':'Your turn.'}";
        Shell::succeeded(shell.apply(u"received.vlog -o reply.vlog"_s, say));
        Shell::succeeded(shell.apply(u"reply.vlog -o second.vlog"_s, say));
        Shell::succeeded(shell.apply(u"received.vlog -o edited.vsav"_s, say));
        Shell::succeeded(shell.run(u"save received.vlog --step end -o end.vsav"_s));
        Shell::succeeded(shell.run(u"save received.vlog reply.vlog -o both.vlog"_s));
        for (const QString& written :
             {u"reply.vlog"_s, u"second.vlog"_s, u"edited.vsav"_s, u"end.vsav"_s, u"both.vlog"_s})
            QCOMPARE(positionOf(endOf(shell.openWithExtension({written}))) << written, QStringList(wanted)
                                                                                           << written);
    }

    static void aPieceThatWentToAMissingMapIsNotLeftBehind()
    {
        const Shell shell;
        shell.writeGame(u"received.vlog"_s, twoUnits() << addStack("s", "Main;150;50;2"),
                        {{movePiece("1", "Reserve;50;50"), movePiece("2", "Reserve;150;50")}});
        QCOMPARE(shell.rows(u"pieces received.vlog --map Main"_s).size(), 2);
        QCOMPARE(shell.rows(u"pieces received.vlog --map Main --step end"_s).size(), 0);
    }

    static void severalLogsBecomeTheWholeGame()
    {
        const Shell shell;
        shell.writeSeries();
        const QList<QByteArray> played = stepTexts(shell.open(u"logs"_s));
        // Between two logs, a step may bring in what the later one's start has.
        const auto playedIn = [&](const QString& name) {
            QList<QByteArray> steps = stepTexts(shell.open(name));
            steps.removeIf([&](const QByteArray& step) { return !played.contains(step); });
            return steps;
        };
        Shell::succeeded(shell.run(u"save logs -o all.vlog"_s));
        QCOMPARE(playedIn(u"all.vlog"_s), played);
        Shell::succeeded(shell.apply(u"logs --append -o more.vlog"_s, "{'do':'say','text':'more'}"));
        QCOMPARE(playedIn(u"more.vlog"_s), played);
        QVERIFY(stepTexts(shell.open(u"more.vlog"_s)).last().endsWith("more"));
    }

    static void aBreakBetweenLogsIsCarriedAndNamed()
    {
        const Shell shell;
        shell.writeSeries();
        shell.writeGame(u"logs/4.vlog"_s,
                        {addPiece("1", "Scout", "Main;650;50"), addPiece("9", "Stranger", "Main;450;50"),
                         "GlobalProperty\t;Score;7;Module"},
                        {{movePiece("9", "Main;450;150")}});
        Shell::succeeded(shell.run(u"save logs -o all.vlog"_s));
        QCOMPARE(positionOf(endOf(shell.open(u"all.vlog"_s))), positionOf(endOf(shell.open(u"logs"_s))));
        VERIFY_CONTAINS(shell.run(u"steps all.vlog --json"_s).out,
                        u"4.vlog begins here, and does not follow on");
    }

    static void anEarlyEditNeverReplacesALaterLog()
    {
        const Shell shell;
        shell.writeSeries();
        const QByteArray last = readFile(shell.path(u"logs/3.vlog"_s));
        for (const QString& how :
             {u"logs --step 1 --append -o logs/3.vlog"_s, u"logs --step 1 -o logs/3.vlog"_s})
            VERIFY_CONTAINS(shell.apply(how, "{'do':'say','text':'again'}").err, u"another turn");
        QCOMPARE(readFile(shell.path(u"logs/3.vlog"_s)), last);

        Shell::succeeded(shell.apply(u"logs --append -o logs/3.vlog"_s, "{'do':'say','text':'more'}"));
        QCOMPARE(shell.open(u"logs/3.vlog"_s).timeline.stepCount(), 3);
    }

    static void aDeckThatChangedBetweenTwoLogsIsABreak_data()
    {
        QTest::addColumn<Commands>("second");
        QTest::addColumn<bool>("isBreak");
        Commands turnedUp = deckOfCards({"a", "b", "c"});
        turnedUp.last().replace("550;true", "550;false");
        QTest::newRow("the same") << deckOfCards({"a", "b", "c"}) << false;
        QTest::newRow("another top card") << deckOfCards({"c", "a", "b"}) << true;
        QTest::newRow("changed below") << deckOfCards({"b", "a", "c"}) << true;
        QTest::newRow("turned up") << turnedUp << true;
    }
    static void aDeckThatChangedBetweenTwoLogsIsABreak()
    {
        QFETCH(const Commands, second);
        QFETCH(const bool, isBreak);
        const Shell shell;
        shell.writeGame(u"logs/1.vlog"_s, deckOfCards({"a", "b", "c"}), {{"CHAT* first"}});
        shell.writeGame(u"logs/2.vlog"_s, second, {{"CHAT* second"}});
        QCOMPARE(shell.run(u"steps logs"_s).out.contains(u"does not follow on"), isBreak);
        QCOMPARE(shell.run(u"check logs"_s).out.contains(u"2.vlog"), isBreak);
    }
};

HEXLENS_TEST(CarryingTest, carrying)

} // namespace hexlens::test

#include "carrying_test.moc"
