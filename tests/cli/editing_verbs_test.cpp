#include "tests/cli/program.h"

#include <QJsonArray>

namespace hexlens::test {
namespace {

/// A list of orders, from JSON with single quotes.
QByteArray orderList(QByteArray orders)
{
    return '[' + orders.replace('\'', '"') + ']';
}

QByteArray moveHussars()
{
    return "{'do': 'move', 'piece': 'Hussars', 'to': 'D2'}";
}

} // namespace

/// The verbs that write games.
class EditingVerbsTest : public QObject {
    Q_OBJECT

private slots:
    void applyWrites_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("steps");
        QTest::newRow("after.vsav") << u"D2"_s << 0;
        QTest::newRow("reply.vlog") << u"C1"_s << 1;
        QTest::newRow("whole.vlog --append") << u"A1"_s << 4;
        QTest::newRow("fork.vlog --step 0") << u"A1"_s << 1;
    }

    void applyWrites()
    {
        const QString output = QString::fromUtf8(QTest::currentDataTag());
        const QString file = output.section(u' ', 0, 0);
        QCOMPARE(m_cli.run("apply game.vlog --orders - -o "_L1 + output, orderList(moveHussars())).exit, 0);
        QTEST(hussarsIn(file, u"0"_s), "start");
        QCOMPARE(hussarsIn(file), u"D2"_s);
        QTEST(m_cli.run("info --json "_L1 + file).json().value(0).value("steps"_L1).toInt(-1), "steps");
    }

    void aDryRunOnlyPrints()
    {
        const Run run =
            m_cli.run(u"apply game.vsav --orders - --dry-run -o dry.vsav"_s, orderList(moveHussars()));
        QCOMPARE(run.exit, 0);
        const QJsonArray changed = run.json().value(0).value("changed"_L1).toArray();
        QCOMPARE(changed.size(), 1);
        QCOMPARE(changed.first().toObject().value("location"_L1).toString(), u"D2"_s);
        QVERIFY(!QFile::exists(m_cli.path(u"dry.vsav"_s)));
    }

    void aBadOrderStopsAll_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("{'do': 'delete', 'piece': 'Husars'}") << u"Hussars"_s;
        QTest::newRow("{'do': 'delte', 'piece': 'Hussars'}") << u"delete"_s;
        QTest::newRow("{'do': 'move', 'piece': 'Hussars', 'map': 'Maim', 'to': 'A1'}") << u"Main"_s;
        QTest::newRow("{'do': 'delete', 'piece': 'Spy'}") << u"no piece"_s;
    }

    void aBadOrderStopsAll()
    {
        QFETCH(const QString, message);
        const QByteArray before = readFile(m_cli.path(u"game.vsav"_s));
        const Run run = m_cli.run(u"apply game.vsav --orders - -o game.vsav"_s,
                                  orderList(moveHussars() + ',' + QTest::currentDataTag()));
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.out, QString());
        VERIFY_CONTAINS(run.err, u"order 2");
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(readFile(m_cli.path(u"game.vsav"_s)), before);
    }

    void savesAStepAndKeepsABackup()
    {
        QCOMPARE(m_cli.run(u"save game.vlog --step 1 -o step.vsav"_s).exit, 0);
        QCOMPARE(hussarsIn(u"step.vsav"_s), u"C1"_s);
        const QByteArray first = readFile(m_cli.path(u"step.vsav"_s));

        QCOMPARE(m_cli.run(u"save game.vlog --step 0 -o step.vsav"_s).exit, 0);
        QCOMPARE(hussarsIn(u"step.vsav"_s), u"A1"_s);
        QCOMPARE(readFile(m_cli.path(u"step.vsav.bak"_s)), first);
    }

    void unpackNeedsTheReferee()
    {
        const Run run = m_cli.run(u"unpack game.vsav -o secrets"_s);
        QCOMPARE(run.exit, 2);
        VERIFY_CONTAINS(run.err, u"--referee");
        QVERIFY(!QFile::exists(m_cli.path(u"secrets"_s)));
    }

    void repacksEditedText()
    {
        const Run run = m_cli.run(u"unpack game.vsav --referee -o text"_s);
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.err, u"passwords");
        const QString commands = m_cli.path(u"text/commands.txt"_s);
        writeFile(commands, readFile(commands).replace("Main;50;50", "Main;150;250"));

        QCOMPARE(m_cli.run(u"repack text -o repaired.vsav"_s).exit, 0);
        QCOMPARE(hussarsIn(u"repaired.vsav"_s), u"B3"_s);
    }

private:
    QString hussarsIn(const QString& file, const QString& step = u"end"_s) const
    {
        const Run run = m_cli.run(u"inspect %1 --step %2 --piece Hussars --json"_s.arg(file, step));
        return run.json().value(0).value("location"_L1).toString();
    }

    Program m_cli;
};

HEXLENS_TEST(EditingVerbsTest, editing_verbs)

} // namespace hexlens::test

#include "editing_verbs_test.moc"
