#include "tests/cli/program.h"

#include <QStringEncoder>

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
        QTest::newRow("--json pieces game.vsav") << 2 << u"verb comes first"_s;
        QTest::newRow("pieces game.vsav --language 42") << 2 << u"no language"_s;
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
        QTest::newRow("cut before its text") << readFile(m_cli.path(u"game.vsav"_s)).first(20);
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

    void noResultReplacesAnInput_data()
    {
        QTest::addColumn<QString>("input");
        QTest::newRow("info game.vsav -o ./game.vsav") << u"game.vsav"_s;
        QTest::newRow("render game.vsav --module test.vmod -o test.vmod") << u"test.vmod"_s;
        QTest::newRow("diff game.vsav game.vlog --picture game.vlog") << u"game.vlog"_s;
    }

    void noResultReplacesAnInput()
    {
        QFETCH(const QString, input);
        const QByteArray before = readFile(m_cli.path(input));
        const Run run = m_cli.run(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(run.exit, QByteArray(QTest::currentDataTag()).startsWith("diff") ? 2 : 1);
        VERIFY_CONTAINS(run.err, u"Choose another name");
        QCOMPARE(readFile(m_cli.path(input)), before);
    }

    void readsTextAsItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QString orders = u"[{\"do\": \"say\",\r\n\"text\": \"\u00C0 toi\"}]\r\n"_s;
        QStringEncoder toUtf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-8") << orders.toUtf8() << u"\u00C0 toi"_s;
        QTest::newRow("with a mark") << "\xef\xbb\xbf" + orders.toUtf8() << u"\u00C0 toi"_s;
        QTest::newRow("UTF-16") << QByteArray(toUtf16.encode(orders)) << u"\u00C0 toi"_s;
        QTest::newRow("Windows-1252")
            << "[{\"do\": \"say\", \"text\": \"A unit"_ba + "\x92s allowance is halved (\xbd) in rain.\"}]"
            << u"unit’s allowance is halved (½)"_s;
        QTest::newRow("Latin-1") << orders.toLatin1() << u"\u00C0 toi"_s;
    }

    void readsTextAsItIsSaved()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        writeFile(m_cli.path(u"orders.json"_s), bytes);
        for (const QString& source : {u"-"_s, u"orders.json"_s}) {
            const Run run = m_cli.run("apply game.vsav --dry-run --orders "_L1 + source, bytes);
            VERIFY_CONTAINS(run.out + run.err, expected);
        }
    }

    void readsPointsInQuotes()
    {
        const auto answer = [this](const QByteArray& line) {
            return m_cli.run(u"grid game.vsav --points -"_s, line);
        };
        VERIFY_CONTAINS(answer("{\"x\": \"250.4\", \"y\": \" 50\"}").out, u"C1");
        VERIFY_CONTAINS(answer("{\"x\": \"NaN\", \"y\": 50}").err, u"line 1: it needs the numbers");
    }

    void readsALayoutWithItsLineEnd()
    {
        const QByteArray order = "[{\"do\": \"boards\", \"map\": \"The Mill (line of sight)\", \"layout\": "
                                 "\"bd\\t0\\t0\\trMill\\t0\\t0\\t-1\\t-1\\tVER\\t1.0\\r\\n\"}]";
        QCOMPARE(m_cli.run(u"apply --sample --referee --orders - -o turned.vsav"_s, order).exit, 0);
        writeFile(m_cli.path(u"ford.vmod"_s), readFile(samplePath(u"millers-ford.vmod"_s)));
        const Run info = m_cli.run(u"info turned.vsav --module ford.vmod"_s);
        VERIFY_CONTAINS(info.out, u"Mill (reversed)");
        QCOMPARE(info.err, QString());
    }

    void repacksNoTextOfAnotherEncoding()
    {
        QCOMPARE(m_cli.run(u"unpack game.vsav --referee -o text"_s).exit, 0);
        const QString commands = m_cli.path(u"text/commands.txt"_s);
        writeFile(commands, readFile(commands).replace("Rosa", "Ros\xe9"));
        VERIFY_CONTAINS(m_cli.run(u"repack text -o new.vsav"_s).err, u"this is not UTF-8");
        QVERIFY(!QFile::exists(m_cli.path(u"new.vsav"_s)));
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
