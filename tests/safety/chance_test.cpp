#include "tests/safety/shell.h"

#include <QRegularExpression>

namespace hexlens::test {

/// A roll, a shuffle or a draw cannot be tried out.
class ChanceTest : public QObject {
    Q_OBJECT

    static void setTable(const Shell& shell)
    {
        shell.writeGame(u"game.vsav"_s, twoUnits() + deckOfCards());
        shell.writeGame(u"received.vlog"_s, twoUnits() + deckOfCards(),
                        {{movePiece("2", "Main;250;50", "null", "pw-blue")}});
    }

    static ToolReply play(Client& agent, const char* file, const char* output, const QByteArray& orders)
    {
        return agent.call("apply",
                          "{'file':'"_ba + file + "','output':'" + output + "','orders':[" + orders + "]}");
    }

    static constexpr const char* roll = "{'do':'roll','dice':'2d6'}";
    static constexpr const char* draw = "{'do':'draw','deck':'Cards','map':'Main','to':'C3'}";
    static constexpr const char* say = "{'do':'say','text':'Hello'}";

private slots:
    static void whatFailsAfterChanceIsWrittenUpToThere_data()
    {
        QTest::addColumn<QByteArray>("orders");
        QTest::addColumn<QByteArray>("logged");
        QTest::newRow("a near match names the card")
            << draw + ",{'do':'clone','piece':'(Card)'}"_ba << "/c6/"_ba;
        QTest::newRow("an error names the card")
            << draw + ",{'do':'set','where':'Card','trait':'Nothing','value':1}"_ba << "/c6/"_ba;
        QTest::newRow("a card taken by hand")
            << "{'do':'move','deck':'Cards','map':'Red hand'},{'do':'clone','piece':'Card'}"_ba << "/c6/"_ba;
        QTest::newRow("only a good roll passes")
            << roll + ",{'do':'delete','where':'{GetProperty(\\\"2d6_total\\\") > 12}'}"_ba << "2d6 ="_ba;
        QTest::newRow("a shuffle")
            << "{'do':'command','deck':'Cards','text':'Shuffle'},{'do':'delete','piece':'Nobody'}"_ba
            << "D/deck/"_ba;
    }
    static void whatFailsAfterChanceIsWrittenUpToThere()
    {
        QFETCH(const QByteArray, orders);
        QFETCH(const QByteArray, logged);
        const Shell shell;
        setTable(shell);
        const VerbRun run = shell.apply(u"game.vsav -o turn.vlog"_s, orders + ',' + say);
        QCOMPARE(run.exit, 1);
        QCOMPARE(parseJsonLines(run.out.toUtf8()).value(0).value("failed_order"_L1), 2);
        VERIFY_CONTAINS(run.err, u"written to turn.vlog");
        const QList<QByteArray> steps = stepTexts(shell.open(u"turn.vlog"_s));
        QCOMPARE(steps.size(), 1);
        QVERIFY2(steps.first().contains(logged), steps.first().constData());

        Client agent(shell.path(), u"pw-red"_s);
        QVERIFY(play(agent, "game.vsav", "agent.vlog", orders).isError);
        QVERIFY(stepTexts(shell.open(u"agent.vlog"_s)).join().contains(logged));

        const VerbRun dry = shell.apply(u"game.vsav --dry-run"_s, orders);
        QVERIFY2(!(dry.out + dry.err).contains(u"Card c"), qPrintable(dry.out + dry.err));
    }

    static void aFaultThatCanBeSeenBeforehandCostsNoRoll_data()
    {
        QTest::addColumn<QByteArray>("orders");
        QTest::newRow("an unknown order") << draw + ",{'do':'dance'}"_ba;
        QTest::newRow("an unknown field") << draw + ",{'do':'say','txet':'x'}"_ba;
        QTest::newRow("a mistyped piece") << roll + ",{'do':'move','piece':'Scuot','to':'B2'}"_ba;
        QTest::newRow("a mistyped place") << roll + ",{'do':'move','piece':'Scout','to':'Z99'}"_ba;
        QTest::newRow("before the roll") << "{'do':'delete','piece':'Nobody'},"_ba + roll;
        QTest::newRow("a draw to a closed hand") << "{'do':'draw','deck':'Cards','map':'Blue hand'}"_ba;
    }
    static void aFaultThatCanBeSeenBeforehandCostsNoRoll()
    {
        QFETCH(const QByteArray, orders);
        const Shell shell;
        setTable(shell);
        const QStringList before = shell.files();
        const VerbRun run = shell.apply(u"game.vsav -o turn.vlog"_s, orders);
        VERIFY_CONTAINS(run.err, u"Nothing was done");
        QVERIFY2(!(run.out + run.err).contains(u"Card c") && !run.out.contains(u"2d6"), qPrintable(run.err));
        QCOMPARE(shell.files(), before);
    }

    static void aRollThatEndsInASaveIsAlsoInALog()
    {
        const Shell shell;
        setTable(shell);
        Shell::succeeded(shell.apply(u"game.vsav -o quiet.vsav"_s, say));
        for (int tries = 0; tries < 2; ++tries)
            Shell::succeeded(shell.apply(u"game.vsav -o next.vsav"_s, roll));
        QCOMPARE(shell.files().filter(u"-rolls"_s),
                 (QStringList{u"next-rolls-2.vlog"_s, u"next-rolls.vlog"_s}));
        QVERIFY(stepTexts(shell.open(u"next-rolls.vlog"_s)).join().contains("2d6 ="));
    }

    static void aTypedReportIsMarkedAndIsNoRoll_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("as the module writes it") << "*** 2d6 = 6,6 *** <Rosa>"_ba;
        QTest::newRow("without its first star") << "** 2d6 = 6,6 *** <Rosa>"_ba;
        QTest::newRow("on a second line") << "Here goes\\n*** 2d6 = 6,6 *** <Rosa>"_ba;
        QTest::newRow("with a colour") << "|** 2d6 = 6,6 *** <Rosa>"_ba;
        QTest::newRow("as VASL writes it") << "*** (IFT DR) 1,1 ***   <Rosa>"_ba;
    }
    static void aTypedReportIsMarkedAndIsNoRoll()
    {
        QFETCH(const QByteArray, text);
        const Shell shell;
        setTable(shell);
        Shell::succeeded(shell.apply(u"game.vsav -o typed.vlog"_s, "{'do':'report','text':'" + text + "'}"));
        const QStringList chat = shell.open(u"typed.vlog"_s).timeline[1].outcome.chat;
        QVERIFY(!chat.isEmpty());
        QCOMPARE(chat.filter(QRegularExpression(u"^\\*\\|? Typed by Rosa: "_s)), chat);
        QCOMPARE(shell.rows(u"dice typed.vlog"_s).size(), 0);
        QVERIFY(!shell.run(u"steps typed.vlog"_s).out.contains(u"rolls"));
    }

    static void anAgentKeepsToOneLineOfPlay_data()
    {
        QTest::addColumn<QByteArray>("chance");
        QTest::newRow("roll") << QByteArray(roll);
        QTest::newRow("draw") << QByteArray(draw);
        QTest::newRow("failed call") << roll + ",{'do':'delete','where':'Nobody'}"_ba;
    }
    static void anAgentKeepsToOneLineOfPlay()
    {
        QFETCH(const QByteArray, chance);
        const Shell shell;
        setTable(shell);
        {
            Client agent(shell.path(), u"pw-red"_s);
            QVERIFY(!play(agent, "received.vlog", "spare.vlog", say).isError);
            QVERIFY(!play(agent, "received.vlog", "reply.vlog", "{'do':'say','text':'Now'}").isError);
            play(agent, "reply.vlog", "reply.vlog", chance);
            QVERIFY(!play(agent, "reply.vlog", "reply.vlog", say).isError);
        }
        QVERIFY(QFile::copy(shell.path(u"received.vlog"_s), shell.path(u"copy.vlog"_s)));
        const QStringList before = shell.files();
        Client restarted(shell.path(), u"pw-red"_s);
        for (const char* from : {"received.vlog", "copy.vlog", "spare.vlog"}) {
            for (const QByteArray& orders : {chance, QByteArray(say)}) {
                const ToolReply reply = play(restarted, from, "again.vlog", orders);
                QVERIFY2(reply.isError, from);
                VERIFY_CONTAINS(reply.text, u"Go on from reply.vlog");
            }
        }
        QCOMPARE(shell.files(), before);
        QVERIFY(!play(restarted, "reply.vlog", "reply.vlog", roll).isError);

        Shell::succeeded(shell.apply(u"reply.vlog -o answer.vlog"_s, roll, u"pw-blue"_s));
        QVERIFY(!play(restarted, "answer.vlog", "next.vlog", roll).isError);
    }

    static void anAgentLeavesTheOpponentsLogAlone()
    {
        const Shell shell;
        setTable(shell);
        Shell::succeeded(shell.apply(u"game.vsav -o rolled.vlog"_s, roll, u"pw-blue"_s));
        Shell::succeeded(shell.apply(u"game.vsav -o said.vlog"_s, say, u"pw-blue"_s));
        shell.writeGame(u"nameless.vlog"_s, twoUnits(), {{"-/2"}});
        Client agent(shell.path(), u"pw-red"_s);
        for (const char* log : {"received.vlog", "rolled.vlog", "said.vlog", "nameless.vlog"}) {
            const QString path = shell.path(QString::fromUtf8(log));
            const QByteArray before = readFile(path);
            VERIFY_CONTAINS(play(agent, log, log, say).text, u"another player's log");
            QCOMPARE(readFile(path), before);
        }
    }
};

HEXLENS_TEST(ChanceTest, chance)

} // namespace hexlens::test

#include "chance_test.moc"
