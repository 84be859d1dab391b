#include "core/game/piece_tag.h"
#include "tests/safety/shell.h"

#include <QJsonArray>

namespace hexlens::test {

/// The id of a masked piece tells nothing.
class StandInsTest : public QObject {
    Q_OBJECT

    static QString idAt(const Shell& shell, const QString& game, const QString& place,
                        const QString& password = QStringLiteral("pw-red"))
    {
        const QList<QJsonObject> rows = shell.rows(u"pieces %1 --at %2"_s.arg(game, place), password);
        if (rows.size() != 1)
            failTest(u"%1 has %2 pieces at %3"_s.arg(game).arg(rows.size()).arg(place));
        return rows.first().value("id"_L1).toString();
    }

private slots:
    static void aNewGameDealsItsIdsAtRandom_data()
    {
        QTest::addColumn<QString>("call");
        QTest::newRow("new") << u"new trial.vmod -o"_s;
        QTest::newRow("save") << u"save trial.vmod -o"_s;
        QTest::newRow("apply") << u"apply trial.vmod --orders - -o"_s;
    }
    static void aNewGameDealsItsIdsAtRandom()
    {
        QFETCH(const QString, call);
        const Shell shell;
        QSet<QStringList> orders;
        for (int game = 0; game < 3; ++game) {
            const QString name = u"%1.vsav"_s.arg(game);
            Shell::succeeded(shell.run(call + u' ' + name, u"pw-red"_s, "[]"));
            QMap<QString, QString> idsByName;
            for (const QJsonObject& row : shell.rows(u"pieces %1 --referee"_s.arg(name)))
                idsByName.insert(row["name"_L1].toString(), row["id"_L1].toString());
            QCOMPARE(idsByName.size(), 8);
            orders.insert(idsByName.values());
        }
        QVERIFY(orders.size() > 1); // three equal orders of eight come once in 1,600 million runs
    }

    static void ordersOnABareModuleNameWhatItShows()
    {
        const Shell shell;
        const QString tiger = idAt(shell, u"trial.vmod"_s, u"A6"_s, u"pw-blue"_s);
        Shell::succeeded(shell.apply(u"trial.vmod -o first.vlog"_s,
                                     "{'do':'move','piece':'" + tiger.toUtf8() + "','to':'C3'}",
                                     u"pw-blue"_s));
        VERIFY_CONTAINS(shell.run(u"pieces first.vlog --step end --at C3"_s, u"pw-blue"_s).out, u"Tiger");
    }

    static void onlyTheStandInIsAccepted()
    {
        const Shell shell;
        shell.writeGame(u"game.vsav"_s, {addCard("4711", "Tiger", "Main;50;50", "pw-blue"),
                                         addStack("4712", "Main;50;50;4711")});
        const QString standIn = idAt(shell, u"game.vsav"_s, u"A1"_s);
        QCOMPARE(idAt(shell, u"game.vsav"_s, u"A1"_s, u"pw-blue"_s), u"4711");
        QVERIFY(!shell.run(u"pieces game.vsav --json"_s).out.contains(u"471"));
        const auto moves = [&](const QString& name) {
            return shell
                       .apply(u"game.vsav --dry-run"_s,
                              "{'do':'move','piece':'" + name.toUtf8() + "','to':'B2'}")
                       .exit
                   == 0;
        };
        QVERIFY(moves(standIn));
        QVERIFY(moves(pieceTag(PieceId(standIn))));
        for (const QString& truth : {u"4711"_s, u"4712"_s, pieceTag(PieceId(u"4711"_s))}) {
            QVERIFY2(!moves(truth), qPrintable(truth));
            QVERIFY(shell.run(u"inspect game.vsav --piece "_s + truth).exit > 0);
        }
    }

    static void aStandInLastsWhileThePieceLiesMasked()
    {
        const Shell shell;
        shell.writeGame(
            u"logs/1.vlog"_s,
            {addCard("1", "Tiger", "Main;50;50", "pw-blue"), addCard("2", "Dummy", "Main;150;50", "pw-blue")},
            {{movePiece("1", "Main;250;50", "null", "pw-blue")},
             {movePiece("2", "Main;50;50", "null", "pw-blue")}});
        const QString standIn = idAt(shell, u"logs/1.vlog"_s, u"A1"_s);
        QCOMPARE(idAt(shell, u"logs/1.vlog --step end"_s, u"C1"_s), standIn);
        Shell::succeeded(shell.apply(u"logs/1.vlog -o logs/2.vlog"_s,
                                     "{'do':'move','piece':'" + standIn.toUtf8() + "','to':'D4'}"));
        Shell::succeeded(shell.run(u"save logs -o end.vsav"_s));
        for (const QString& game : {u"logs --step end"_s, u"logs/2.vlog --step end"_s, u"end.vsav"_s})
            QCOMPARE(idAt(shell, game, u"D4"_s), standIn);
        QCOMPARE(shell.rows(u"steps logs --piece "_s + standIn).size(), 2);
    }

    static void aMaskThatComesOffIsOnePiecesDeed()
    {
        const Shell shell;
        shell.writeGame(u"game.vlog"_s, {addCard("1", "Tiger", "Main;50;50", "pw-blue")},
                        {{changePiece("1", {"null;", "Main;50;50;;0"})}});
        shell.writeGame(u"start.vsav"_s, {addCard("1", "Tiger", "Main;50;50", "pw-blue")});
        QCOMPARE(shell.run(u"diff start.vsav game.vlog --to end"_s).out, shell.run(u"diff game.vlog"_s).out);
        const QJsonArray pieces = parseJsonLines(shell.run(u"diff game.vlog --json"_s).out.toUtf8())
                                      .value(0)
                                      .value("pieces"_L1)
                                      .toArray();
        QCOMPARE(pieces.size(), 1);
        QCOMPARE(pieces[0]["before"_L1]["name"_L1], "Back"_L1);
        QCOMPARE(pieces[0]["after"_L1]["name"_L1], "Tiger"_L1);
    }

    static void noPieceIsFollowedOutOfSight_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::newRow("a deck") << "Main;750;550"_ba;
        QTest::newRow("a hand") << "Blue hand;50;50"_ba;
    }
    /// Two masked cards go out of sight, and one comes back. No output may tell which.
    static void noPieceIsFollowedOutOfSight()
    {
        QFETCH(const QByteArray, place);
        const auto toldIfBack = [&](const QByteArray& card, bool isOneStep) {
            const Commands away{movePiece("1", place, "null", "pw-blue"),
                                movePiece("2", place, "null", "pw-blue")};
            const Commands back{movePiece(card, "Main;350;350", "null", "pw-blue")};
            const Shell shell;
            shell.writeGame(u"game.vlog"_s,
                            deckOfCards({}) << addCard("1", "Tiger", "Main;50;50", "pw-blue")
                                            << addCard("2", "Dummy", "Main;150;50", "pw-blue"),
                            isOneStep ? QList<Commands>{away + back} : QList{away, back});
            QString told;
            for (const QString& call : {u"steps game.vlog --json"_s, u"diff game.vlog --json"_s,
                                        u"pieces game.vlog --step end --json"_s})
                told += shell.run(call).out;
            return told;
        };
        for (const bool isOneStep : {false, true}) {
            VERIFY_CONTAINS(toldIfBack("1", isOneStep), u"D4");
            QCOMPARE(toldIfBack("1", isOneStep), toldIfBack("2", isOneStep));
        }
    }
};

HEXLENS_TEST(StandInsTest, stand_ins)

} // namespace hexlens::test

#include "stand_ins_test.moc"
