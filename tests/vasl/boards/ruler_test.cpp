#include "core/queries/ruler.h"
#include "tests/support/games.h"

namespace hexlens::test {

class RulerTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheModulesThread_data()
    {
        QTest::addColumn<QByteArray>("thread");
        QTest::addColumn<QLine>("line");
        QTest::addColumn<int>("range");
        QTest::newRow("none") << ""_ba << QLine(50, 50, 350, 50) << 3;
        QTest::newRow("free ends") << "<LOS_Thread/>"_ba << QLine(60, 40, 370, 40) << 3;
        QTest::newRow("start snaps") << "<LOS_Thread snapStart='true'/>"_ba << QLine(50, 50, 370, 40) << 3;
        QTest::newRow("old snapping") << "<LOS_Thread snapLOS='true'/>"_ba << QLine(50, 50, 350, 50) << 3;
        QTest::newRow("scale") << "<LOS_Thread scale='40'/>"_ba << QLine(60, 40, 370, 40) << 8;
        QTest::newRow("rounded down")
            << "<LOS_Thread scale='40' round='Down'/>"_ba << QLine(60, 40, 370, 40) << 7;
        QTest::newRow("rounded up") << "<LOS_Thread scale='100' round='Up'/>"_ba << QLine(60, 40, 370, 40)
                                    << 4;
    }

    void followsTheModulesThread()
    {
        QFETCH(const QByteArray, thread);
        QFETCH(const QLine, line);
        QFETCH(const int, range);
        const GameView view(makeGame(makeModule(plainMap("Main", thread)), {}).timeline[0].state, {});
        const Measurement measured = Measurement::of(view, *view.mainMap(), {60, 40, 370, 40});
        QCOMPARE(measured.line, line);
        QCOMPARE(measured.text(), u"A1 to D1: range %1\nCrosses B1, C1"_s.arg(range));
        QCOMPARE(ThreadRecord::of(view, measured, {}).has_value(), !thread.isEmpty());
    }

    void recordsAThreadThatReplays_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QString>("command");
        QTest::newRow("VASSAL") << "LOS_Thread"_ba << "LOS\tLOS_Thread1\t50\t50\t350\t50\tfalse\ttrue\tfalse";
        QTest::newRow("VASL") << "VASLThread"_ba
                              << "LOS\tLOS_Thread1\t50\t50\t350\t50\tfalse\ttrue\t1.5\t0.0";
    }

    void recordsAThreadThatReplays()
    {
        QFETCH(const QByteArray, tool);
        QFETCH(const QString, command);
        const Module::Pointer module =
            makeModule(plainMap("First", "<LOS_Thread/>")
                       + plainMap("Main", "<" + tool + " report='$FromLocation$-$ToLocation$ $Range$'/>"));
        const GameView view(makeGame(module, {}).timeline[0].state, {});
        const ThreadRecord record = must(
            ThreadRecord::of(view, Measurement::of(view, module->maps()[1], {50, 50, 350, 50}), {1.5, 0}));
        QCOMPARE(QString::fromUtf8(hexlens::command::write(record.draw)), command);
        QCOMPARE(record.report, u"A1-D1 3");
        QVERIFY(makeGame(module, {},
                         {{hexlens::command::write(record.draw)}, {hexlens::command::write(record.clear)}})
                    .timeline[2]
                    .state.threads.isEmpty());
    }
};

HEXLENS_TEST(RulerTest, ruler)

} // namespace hexlens::test

#include "ruler_test.moc"
