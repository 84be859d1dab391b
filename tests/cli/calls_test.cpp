#include "tests/cli/program.h"

namespace hexlens::test {

/// What all verbs have in common.
class CallsTest : public QObject {
    Q_OBJECT

private slots:
    void everyVerb_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call : {"info", "pieces", "inspect --piece 1", "grid --at A1", "render", "catalog",
                                 "steps", "dice", "animate", "diff", "check"})
            QTest::newRow(call) << QString::fromUtf8(call);
    }

    void everyVerb()
    {
        QFETCH(const QString, call);
        const QString verb = call.section(u' ', 0, 0);
        VERIFY_CONTAINS(m_cli.run(verb + " --help"_L1).out, "Example: hexlens-cli "_L1 + verb);
        QCOMPARE(m_cli.run(call).exit, 2);

        const Run written = m_cli.run(u"%1 game.vlog --step 2 -o %2.gif"_s.arg(call, verb));
        QCOMPARE(written.exit, verb == u"diff" ? 1 : 0);
        QCOMPARE(written.out + written.err, QString());
        QVERIFY(!readFile(m_cli.path(verb + ".gif"_L1)).isEmpty());

        const Run beyond = m_cli.run(call + " game.vlog --step 4 -o beyond.gif"_L1);
        QCOMPARE(beyond.exit, 2);
        VERIFY_CONTAINS(beyond.err, u"from 0 to 3");
        QVERIFY(!QFile::exists(m_cli.path(u"beyond.gif"_s)));
    }

    void explainsMistakes_data()
    {
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("message");
        QTest::newRow("") << 2 << u"Usage"_s;
        QTest::newRow("peices game.vsav") << 2 << u"pieces"_s;
        QTest::newRow("pieces game.vsav --wher x") << 2 << u"where"_s;
        QTest::newRow("pieces game.vsav --refere") << 2 << u"referee"_s;
        QTest::newRow("pieces game.vsav --where {1+}") << 2 << u"cannot be read"_s;
        QTest::newRow("pieces game.vsav --map Maim") << 1 << u"Main"_s;
        QTest::newRow("inspect game.vsav --piece Husars") << 1 << u"Hussars"_s;
        QTest::newRow("render game.vsav") << 2 << u"needs -o"_s;
        QTest::newRow("render game.vsav -o a.png --rect 1,2,3") << 2 << u"--rect"_s;
        QTest::newRow("render game.vsav -o a.png --zoom NaN") << 2 << u"--zoom"_s;
        QTest::newRow("info game.vsav -o nowhere/a.txt") << 1 << u"nowhere/a.txt"_s;
        QTest::newRow("animate game.vlog -o a.avi") << 2 << u".gif"_s;
        QTest::newRow("animate game.vlog -o a.gif --delay 500") << 2 << u"seconds"_s;
        QTest::newRow("animate game.vlog -o a.gif --from 2 --to 1") << 2 << u"--from 2"_s;
        QTest::newRow("animate game.vsav -o a.gif") << 1 << u"no steps"_s;
        QTest::newRow("dice game.vlog --csv --json") << 2 << u"either"_s;
    }

    void explainsMistakes()
    {
        QFETCH(const QString, message);
        const Run run = m_cli.run(QString::fromUtf8(QTest::currentDataTag()));
        QTEST(run.exit, "exit");
        QCOMPARE(run.out, QString());
        VERIFY_CONTAINS(run.err, message);
    }

    void namesABadFile_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto saved = [](const QByteArray& text) { return must(packZip({{u"savedGame"_s, text}})); };
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("picture") << "\x89PNG\r\n"_ba;
        QTest::newRow("cut short") << readFile(m_cli.path(u"game.vsav"_s)).first(100);
        QTest::newRow("other zip") << must(packZip({{u"notes.txt"_s, "words"}}));
        QTest::newRow("bad hex digit") << saved("!VCSK1fzz");
        QTest::newRow("bad build file") << must(packZip({{u"buildFile.xml"_s, "<a><b></a>"}}));
        QTest::newRow("other module's save") << readFile(samplePath(u"millers-ford.vsav"_s));
    }

    void namesABadFile()
    {
        QFETCH(const QByteArray, content);
        writeFile(m_cli.path(u"bad.dat"_s), content);
        for (const QString& verb : {u"info"_s, u"dice"_s, u"check"_s}) {
            const Run run = m_cli.run(verb + " bad.dat --module test.vmod"_L1);
            QCOMPARE(run.exit, 1);
            VERIFY_CONTAINS(verb == u"check" ? run.out : run.err, u"bad.dat");
        }
    }

    void opensTheSample()
    {
        const Run info = m_cli.run(u"info --sample --json"_s);
        QCOMPARE(info.err, QString());
        QCOMPARE(info.json().value(0).value("module"_L1)["name"_L1].toString(), u"Miller's Ford");
        QVERIFY(!m_cli.run(u"steps --sample --json"_s).json().isEmpty());
        QCOMPARE(m_cli.run(u"repack --sample -o a.vsav"_s).exit, 2);
    }

    void warnsOfAnotherVersion()
    {
        writeFile(
            m_cli.path(u"later.zip"_s),
            must(packZip({{u"buildFile.xml"_s, "<VASSAL.build.GameModule name='Test' version='2'/>"}})));
        VERIFY_CONTAINS(m_cli.run(u"check game.vsav --module later.zip --json"_s).out, u"version-mismatch");
    }

private:
    Program m_cli;
};

HEXLENS_TEST(CallsTest, calls)

} // namespace hexlens::test

#include "calls_test.moc"
