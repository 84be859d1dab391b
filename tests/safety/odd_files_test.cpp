#include "tests/safety/shell.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

namespace hexlens::test {

class OddFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void aModuleThatCannotBeUsedIsNamedWithItsFault()
    {
        const Shell shell;
        shell.writeGame(u"game.vsav"_s, twoUnits());
        const QByteArray module = readFile(shell.path(u"trial.vmod"_s));
        QVERIFY(QFile::remove(shell.path(u"trial.vmod"_s)));
        const auto warningWith = [&](const QString& name, const QByteArray& bytes) {
            writeFile(shell.path(name), bytes);
            const VerbRun run = shell.run(u"info game.vsav"_s);
            QFile::remove(shell.path(name));
            return run.err;
        };
        VERIFY_CONTAINS(warningWith(u"cut.vmod"_s, module.first(module.size() / 2)), u"cut.vmod");
        VERIFY_CONTAINS(warningWith(u"page.vmod"_s, "<html>Not found</html>"), u"page.vmod");
        VERIFY_CONTAINS(warningWith(u"get.zip"_s, must(packZip({{u"trial.vmod"_s, module}}))), u"get.zip");
        QCOMPARE(warningWith(u"trial.zip"_s, module), QString());
        QCOMPARE(warningWith(u"trial.vmod.ZIP"_s, module), QString());
    }

    static void aSaveThatWasNeverSetUpGetsItsPiecesButItsCopyDoesNot()
    {
        const Shell shell;
        const QByteArray text = gameText(twoUnits() << "MainBoardPicker\tBoard\t0\t0");
        writeFile(shell.path(u"bare.vsav"_s), savedGameBytes(text));
        QCOMPARE(shell.rows(u"pieces bare.vsav --referee"_s).size(), 10);
        Shell::succeeded(shell.run(u"save bare.vsav -o copy.vsav"_s));
        Diagnostics none;
        QCOMPARE(must(SaveFile::read(must(VassalFile::open(shell.path(u"copy.vsav"_s))), none))
                     .textWithSteps(0, {}),
                 text);
    }

    static void aStrayLogDoesNotStopItsFolder_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("text") << "See you on Friday"_ba;
        QTest::newRow("module") << moduleBytes(plainMap("Main"));
        QTest::newRow("another game")
            << must(packZip({{u"savedGame"_s, gameText({}, {{"CHAT* hello"}})},
                             {u"moduledata"_s, Metadata{u"Other"_s, u"1"_s, u"3.7.26"_s}.toXml()}}));
    }
    static void aStrayLogDoesNotStopItsFolder()
    {
        QFETCH(const QByteArray, content);
        for (const QString& name : {u"0.vlog"_s, u"2a.vlog"_s, u"9.vlog"_s}) {
            const Shell shell;
            shell.writeSeries();
            const QString whole = shell.run(u"steps logs"_s).out;
            writeFile(shell.path("logs/"_L1 + name), content);
            const VerbRun run = Shell::succeeded(shell.run(u"steps logs"_s));
            QCOMPARE(run.out, whole);
            VERIFY_CONTAINS(run.err, name);
        }
    }

    static void aFileZippedWithItsFolderIsToldSo()
    {
        const Shell shell;
        for (const QString& entry : {u"turn 3/savedGame"_s, u"a/turn 3/buildFile.xml"_s}) {
            writeFile(shell.path(u"again.zip"_s), must(packZip({{entry, gameText({})}})));
            VERIFY_CONTAINS(shell.run(u"info again.zip"_s).err, u"turn 3\" inside");
        }
    }

    static void aSavesSuffixGivesASave()
    {
        const Shell shell;
        shell.writeSeries();
        Shell::succeeded(shell.run(u"save logs/2.vlog -o end.VSAV"_s));
        const Game end = shell.open(u"end.VSAV"_s);
        QCOMPARE(end.kind, Game::Kind::Save);
        QCOMPARE(textOf({endOf(end), {}}, "1", u"$LocationName$"_s), u"A3");
    }

    static void aNameThatIsNotUtf8IsNeverTakenForAnother()
    {
        const Shell shell;
        shell.writeSeries();
        const QByteArray folder = QFile::encodeName(shell.path(u"logs"_s));
        const QByteArray latin = folder + "/Kr\xe4he.vlog";
        if (std::rename(QByteArray(folder + "/3.vlog").constData(), latin.constData()) != 0)
            QSKIP("this file system takes only UTF-8");
        VERIFY_CONTAINS(shell.run(u"info logs"_s).err, u"UTF-8");
        std::remove(latin.constData());
        // This is how such an argument reaches a Qt program.
        for (const QString& call : {u"info Kr\ufffdhe.vlog"_s, u"save logs -o Kr\ufffdhe.vlog"_s})
            VERIFY_CONTAINS(shell.run(call).err, u"UTF-8");
        QCOMPARE(shell.files(), QStringList{u"trial.vmod"_s});
    }

    static void aPipeGetsAResultAndStaysAPipe()
    {
        const Shell shell;
        shell.writeSeries();
        const QByteArray name = QFile::encodeName(shell.path(u"pipe.vlog"_s));
        QCOMPARE(mkfifo(name.constData(), 0600), 0);
        const int reader = open(name.constData(), O_RDONLY | O_NONBLOCK); // NOLINT(*-vararg)
        Shell::succeeded(shell.run(u"steps logs -o pipe.vlog"_s));
        QByteArray got(10'000, '\0');
        got.truncate(read(reader, got.data(), static_cast<std::size_t>(got.size())));
        close(reader);
        QCOMPARE(QString::fromUtf8(got), shell.run(u"steps logs"_s).out);
        VERIFY_CONTAINS(shell.run(u"save logs -o pipe.vlog"_s).err, u"not an ordinary file");
        QVERIFY(!QFileInfo(shell.path(u"pipe.vlog"_s)).isFile());
    }

    static void noOutputPassesAControlCharacterOn()
    {
        QString controls;
        for (char16_t code = 1; code < 0xa0; ++code) {
            if (QChar(code).category() == QChar::Other_Control && !QStringView(u"\t\r\n\x1b").contains(code))
                controls += QChar(code);
        }
        const Shell shell;
        const QByteArray name = "a" + controls.toUtf8() + "z";
        shell.writeGame(u"game.vlog"_s, {addPiece("1", name, "Main;50;50")},
                        {{"CHAT*** 2d6 = 6,5 *** <" + name + '>'}});
        for (const QString& call : {u"pieces game.vlog"_s, u"pieces game.vlog --json"_s,
                                    u"steps game.vlog --json"_s, u"dice game.vlog --csv"_s}) {
            const QString out = Shell::succeeded(shell.run(call)).out;
            VERIFY_CONTAINS(out, u'z');
            QVERIFY2(std::ranges::none_of(out, [&](QChar each) { return controls.contains(each); }),
                     qPrintable(call));
        }
        QCOMPARE(shell.rows(u"pieces game.vlog"_s).value(0).value("name"_L1).toString().toUtf8(), name);
    }
};

HEXLENS_TEST(OddFilesTest, odd_files)

} // namespace hexlens::test

#include "odd_files_test.moc"
