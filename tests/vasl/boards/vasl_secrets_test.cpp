#include "core/queries/summary.h"
#include "tests/play/table.h"
#include "tests/support/boards.h"
#include "tests/support/sketch.h"

#include <QJsonDocument>

namespace hexlens::test {

class VaslSecretsTest : public QObject {
    Q_OBJECT

    Game gameOf(const Commands& commands) const
    {
        return makeGame(m_module, Commands{"bd\t0\t0\t01\tVER\t1.0\t", "PLAYER\tred-pw\tAlice\t<observer>",
                                           "PLAYER\tblue-pw\tBob\t<observer>"}
                                      + commands);
    }

    static QStringList hexesOf(const GameState& state)
    {
        QStringList hexes;
        for (const char* id : {"1", "2", "3", "4"})
            hexes.append(textOf({state, referee()}, id, u"$LocationName$ $StackSize$"_s).remove(u"01"_s));
        return hexes;
    }

    BoardsFolder m_folder;
    Module::Pointer m_module;

private slots:
    void initTestCase()
    {
        for (const QString& name : {u"01"_s, u"02"_s})
            m_folder.addBoard(name, filledImage(smallBoardSize, colour::open));
        m_module = m_folder.module();
    }

    static void everyPieceKeepsItsHexWhenTheBoardsChange_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::newRow("flipped") << u"bd\\t0\\t0\\tr01\\tVER\\t1.0\\t"_s;
        QTest::newRow("moved down") << u"bd\\t0\\t0\\t02\\tVER\\t1.0\\tbd\\t0\\t1\\t01\\tVER\\t1.0\\t"_s;
        QTest::newRow("cropped") << u"bd\\t0\\t0\\t01\\t56\\t0\\t-1\\t-1\\tVER\\t1.0\\t"_s;
        QTest::newRow("magnified") << u"bd\\t0\\t0\\t01\\tVER\\t1.0\\tZOOM\\t2.0\\t"_s;
    }
    void everyPieceKeepsItsHexWhenTheBoardsChange()
    {
        QFETCH(const QString, layout);
        const TraitText hidden{"hide;", "blue-pw"};
        const Session start(
            gameOf({addPiece("1", "Squad", "Main;512;496"), addPiece("2", "Sniper", "Main;738;562", {hidden}),
                    addPiece("3", "Crew", "Main;625;561"), addPiece("4", "Gun", "Main;625;561", {hidden}),
                    addStack("s", "Main;625;561;3;4")}));
        const QString order = u"{'do':'boards','map':'Main','layout':'%1'"_s.arg(layout);
        const Session changed = must(ordered(start, order + u'}'));
        QVERIFY(whereIs(lastState(changed), "2") != whereIs(lastState(start), "2"));
        QCOMPARE(hexesOf(lastState(changed)), hexesOf(lastState(start)));
        QCOMPARE(hexesOf(endOf(reopened(must(bytesAsOpened(changed)), m_module))), hexesOf(lastState(start)));
        QCOMPARE(GameView(lastState(changed), player("red-pw")).pieces().size(), 2U);
        QCOMPARE(changed.game().timeline[1].outcome.chat.filter(u"Sniper"_s), QStringList());

        const Session left = must(ordered(start, order + ",'move_pieces':false}"_L1));
        QCOMPARE(whereIs(lastState(left), "2"), whereIs(lastState(start), "2"));
    }

    static void noLayoutOfTheScenarioNotesShowsAPassword_data()
    {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("notes");
        QTest::addColumn<bool>("isKnown");
        const QByteArray weather = "Overcast\t0\t1\t3\tYes\t2\t";
        QTest::newRow("6.6") << "Dusk\t"_ba << u"Dusk"_s << true;
        QTest::newRow("early 6.7") << "true\t" + "false\t"_ba.repeated(5) + "NONE\t"_ba.repeated(6) + "Dusk\t"
                                   << u"Dusk"_s << true;
        QTest::newRow("later 6.7") << weather << QString() << true;
        QTest::newRow("later 6.7, with notes") << weather + "Dusk\t" << u"Dusk"_s << true;
        QTest::newRow("unknown") << "Dusk\tFoggy\t"_ba << QString() << false;
    }
    void noLayoutOfTheScenarioNotesShowsAPassword()
    {
        QFETCH(const QByteArray, rest);
        QFETCH(const bool, isKnown);
        const Game game =
            gameOf({"INFO\tAxis\tAllied\t3\t3\t4\t2\t5\t?\tB\t" + rest + "stray-pw\tMines in K5"});
        QTEST(endOf(game).vasl.scenario.value_or(ScenarioInfo{}).notes, "notes");
        const auto told = [&](const Viewpoint& viewpoint) {
            return QJsonDocument(summaryJson(game, {endOf(game), viewpoint})).toJson();
        };
        for (const Viewpoint& viewpoint : {Viewpoint{}, player("stray-pw"), referee()})
            QVERIFY(!told(viewpoint).contains("-pw"));
        QCOMPARE(told(player("stray-pw")).contains("Mines"), isKnown);
        QVERIFY(!told(player("red-pw")).contains("Mines"));
    }

    void doubleBlindHidesEveryEnemyPieceThatIsNotGlobal()
    {
        const auto piece = [](const char* id, const QByteArray& owner, const QByteArray& kind,
                              const QByteArray& hiddenBy = "null") {
            return addPiece(id, id, "Main;512;496",
                            {{"hide;", hiddenBy}, {"mark;Owner,DBCounterType", owner + ',' + kind}});
        };
        const Commands pieces{piece("a", "Alice", "unit"), piece("b", "Bob", "unit"),
                              piece("c", "Bob", "global"), piece("d", "", "unit"),
                              piece("e", "Alice", "unit", "red-pw-DB")};
        const auto seenBy = [&](const Viewpoint& viewpoint, const QByteArray& isOn) {
            const GameView view(endOf(gameOf(pieces + Commands{"ENABLE_DOUBLE_BLIND:" + isOn})), viewpoint);
            QString ids;
            for (const Entity* seen : view.pieces())
                ids += seen->id.text();
            return ids;
        };
        QCOMPARE(seenBy(player("red-pw"), "true"), u"acde");
        QCOMPARE(seenBy(player("blue-pw"), "true"), u"bcd");
        QCOMPARE(seenBy({}, "true"), u"cd");
        QCOMPARE(seenBy(referee(), "true"), u"abcde");
        QCOMPARE(seenBy({}, "false"), u"abcd");
    }
};

HEXLENS_TEST(VaslSecretsTest, vasl_secrets)

} // namespace hexlens::test

#include "vasl_secrets_test.moc"
