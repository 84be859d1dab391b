#include "core/archive/files.h"
#include "tests/safety/shell.h"

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>
#include <future>

namespace hexlens::test {

class OverwritingTest : public QObject {
    Q_OBJECT

    static void addResultWriters()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("text") << u"steps logs -o"_s << u"txt"_s;
        QTest::newRow("JSON") << u"info logs --json -o"_s << u"json"_s;
        QTest::newRow("picture") << u"render logs -o"_s << u"png"_s;
        QTest::newRow("differences") << u"diff logs/2.vlog --picture"_s << u"png"_s;
        QTest::newRow("sheet") << u"catalog trial.vmod --sheet -o"_s << u"png"_s;
        QTest::newRow("GIF") << u"animate logs/1.vlog -o"_s << u"gif"_s;
        QTest::newRow("WebP") << u"animate logs/1.vlog -o"_s << u"webp"_s;
    }

private slots:
    static void aResultNeverReplacesAGameOrAModule_data() { addResultWriters(); }
    static void aResultNeverReplacesAGameOrAModule()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, suffix);
        const Shell shell;
        shell.writeSeries();
        shell.writeGame(u"renamed."_s + suffix, twoUnits());
        writeFile(shell.path(u"bare."_s + suffix), "!VCSK00" + gameText(twoUnits()).toHex());
        writeFile(shell.path(u"damaged.VLOG"_s), "what is left of a turn");
        for (const QString& target : {u"logs/3.vlog"_s, u"trial.vmod"_s, u"damaged.VLOG"_s,
                                      u"renamed."_s + suffix, u"bare."_s + suffix}) {
            const QByteArray before = readFile(shell.path(target));
            const VerbRun run = shell.run(call + u' ' + target);
            QVERIFY2(run.exit > 0 && !run.err.isEmpty(), qPrintable(target));
            QVERIFY2(readFile(shell.path(target)) == before, qPrintable(target));
        }
        writeFile(shell.path(u"old."_s + suffix), "an old result");
        shell.run(call + " old."_L1 + suffix);
        QVERIFY(readFile(shell.path(u"old."_s + suffix)) != "an old result");
    }

    static void aGameNeverReplacesAModule()
    {
        const Shell shell;
        shell.writeSeries();
        const QByteArray module = moduleBytes(plainMap("Other"));
        writeFile(shell.path(u"other.vlog"_s), module);
        VERIFY_CONTAINS(shell.run(u"save logs -o other.vlog"_s).err, u"is a module");
        QCOMPARE(readFile(shell.path(u"other.vlog"_s)), module);
    }

    static void aFullDiskIsAnErrorAndLeavesTheOldFile_data()
    {
        addResultWriters();
        QTest::newRow("log") << u"save logs -o"_s << u"vlog"_s;
        QTest::newRow("new game") << u"new trial.vmod -o"_s << u"vsav"_s;
    }
    static void aFullDiskIsAnErrorAndLeavesTheOldFile()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, suffix);
        const Shell shell;
        shell.writeSeries();
        const QString target = u"old."_s + suffix;
        writeFile(shell.path(target), "old");
        const auto runOnFullDisk = [&] {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{160, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            setrlimit(RLIMIT_FSIZE, &small);
            return shell.run(call + u' ' + target);
        };
        const VerbRun run = runOnFullDisk();
        QCOMPARE(run.exit, call.startsWith("diff"_L1) ? 2 : 1);
        VERIFY_CONTAINS(run.err, target);
        QCOMPARE(readFile(shell.path(target)), "old");
    }

    static void ofTwoProgramsThatWriteOneFileNeitherIsLostInSilence_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("target");
        QTest::newRow("both add to it") << u"logs/3.vlog --append"_s << u"logs/3.vlog"_s;
        QTest::newRow("both make it") << u"logs/3.vlog"_s << u"logs/4.vlog"_s;
    }
    static void ofTwoProgramsThatWriteOneFileNeitherIsLostInSilence()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, target);
        const Shell shell;
        shell.writeSeries();
        const QByteArrayList words{"first", "second"};
        std::vector<std::future<VerbRun>> runs;
        // The lock holds both back until they have read the game.
        must(withFileLocked(shell.path(target), [&]() -> Result<void> {
            for (const QByteArray& word : words)
                runs.push_back(std::async(std::launch::async, [&] {
                    return shell.apply(arguments + " -o "_L1 + target, "{'do':'say','text':'" + word + "'}");
                }));
            return runs.front().wait_for(std::chrono::seconds(1)) == std::future_status::timeout
                       ? Result<void>()
                       : fail(u"a program did not wait for the lock"_s);
        }));
        const std::array<VerbRun, 2> ended{runs[0].get(), runs[1].get()};
        QByteArray kept = stepTexts(shell.open(target)).join();
        if (QFileInfo::exists(shell.path(target + ".bak"_L1)))
            kept += stepTexts(shell.open(target + ".bak"_L1)).join();
        QVERIFY(ended[0].exit == 0 || ended[1].exit == 0);
        for (std::size_t i = 0; i < ended.size(); ++i) {
            if (ended.at(i).exit == 0)
                QVERIFY(kept.contains(words[static_cast<qsizetype>(i)]));
            else
                VERIFY_CONTAINS(ended.at(i).err, u"another program");
        }
    }
};

HEXLENS_TEST(OverwritingTest, overwriting)

} // namespace hexlens::test

#include "overwriting_test.moc"
