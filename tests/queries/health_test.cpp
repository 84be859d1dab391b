#include "core/queries/health.h"
#include "tests/support/games.h"

namespace hexlens::test {
namespace {

QStringList problemKeys(const Diagnostics& diagnostics)
{
    QStringList keys;
    for (const Diagnostic& diagnostic : diagnostics.all())
        keys.append(problemKey(diagnostic.problem));
    return keys;
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT

private slots:
    void findsProblemsOfAGame_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("missing-image") << addPiece("2", "B", "Main;50;50", {}, "gone.png");
        QTest::newRow("missing-board") << "MainBoardPicker\tOther\t0\t0"_ba;
        QTest::newRow("missing-map") << addPiece("2", "B", "Moon;50;50");
        QTest::newRow("missing-prototype") << addPiece("2", "B", "Main;50;50", {{"prototype;Gone", ""}});
        QTest::newRow("missing-extension") << "EXT\tannex\t1"_ba;
        QTest::newRow("unknown-trait") << addPiece("2", "B", "Main;50;50", {{"custom;", ""}});
        QTest::newRow("unknown-command") << "WHAT\t1"_ba;
        QTest::newRow("bad-data") << "M/1"_ba;
        QTest::newRow("dangling-piece") << "+/9/stack/Main;50;50;1;77"_ba;
        QTest::newRow("duplicate-piece") << addPiece("1", "Twin", "Main;150;50");
        QTest::newRow("off-map-piece") << addPiece("2", "B", "Main;5000;50");
    }

    void findsProblemsOfAGame()
    {
        QFETCH(const QByteArray, command);
        const auto check = [](const QList<QByteArray>& more) {
            const Game game = makeGame(makeModule(), QList{addPiece("1", "A", "Main;50;50")} + more);
            return problemKeys(checkGame(game, GameView(game.timeline[0].state, {})));
        };
        QCOMPARE(check({}), QStringList());
        QVERIFY2(check({command}).contains(QLatin1StringView(QTest::currentDataTag())),
                 qPrintable(check({command}).join(u' ')));
    }

    void namesTheStep()
    {
        const Game game = makeGame(makeModule(), {}, {{"CHAT* fine"}, {"-/77"}});
        VERIFY_CONTAINS(checkGame(game, GameView(game.timeline[0].state, {})).all().first().message,
                        u"Step 2");
    }

    void findsProblemsOfAModule()
    {
        const auto check = [](const QByteArray& component) {
            return problemKeys(checkModule(Catalog::of(makeModule(component))));
        };
        QCOMPARE(check("<my.own.Button/>"), QStringList{u"custom-code"_s});
        QCOMPARE(check("<ChartWindow><Chart fileName='gone.png'/></ChartWindow>"),
                 QStringList{u"missing-image"_s});
        QCOMPARE(check("<PredefinedSetup name='S' useFile='true' file='gone.vsav'/>"),
                 QStringList{u"bad-data"_s});
    }
};

HEXLENS_TEST(HealthTest, health)

} // namespace hexlens::test

#include "health_test.moc"
