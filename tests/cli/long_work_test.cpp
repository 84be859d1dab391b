#include "app/cli/status_line.h"
#include "tests/cli/program.h"

#include <QBuffer>
#include <QDir>

namespace hexlens::test {

using namespace std::chrono_literals;

/// Progress on a terminal, and being interrupted.
class LongWorkTest : public QObject {
    Q_OBJECT

    /// What a terminal shows after these bytes.
    static QStringList screenOf(const QBuffer& terminal)
    {
        QStringList lines;
        for (const QString& written : QString::fromUtf8(terminal.data()).split(u'\n')) {
            QString line;
            for (const QString& pass : written.split(u'\r'))
                line.replace(0, pass.size(), pass);
            lines.append(line.trimmed());
        }
        return lines;
    }

    static void interrupt(QProcess& process)
    {
        process.terminate();
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(process.readAllStandardError(), "hexlens-cli: Interrupted.\n");
        QCOMPARE(process.readAllStandardOutput(), "");
    }

private slots:
    void showsProgressBelowTheMessages()
    {
        QBuffer terminal;
        terminal.open(QIODevice::WriteOnly);
        StatusLine status(terminal, true);
        status.setTask(u"Tracing lines of sight"_s, 0.25);
        status.draw(100ms);
        QCOMPARE(terminal.data(), "");
        status.draw(65s);
        QCOMPARE(screenOf(terminal), {u"1:05  Tracing lines of sight  [####............] 25%"_s});
        status.say(u"odd"_s);
        status.setTask(u"Reading a\nb"_s, 0);
        status.draw(66s);
        QCOMPARE(screenOf(terminal), (QStringList{u"hexlens-cli: odd"_s, u"1:06  Reading a b"_s}));
        status.endTask();
        status.draw(67s);
        QCOMPARE(screenOf(terminal), (QStringList{u"hexlens-cli: odd"_s, {}}));
    }

    void showsNoProgressInAPipe()
    {
        QBuffer pipe;
        pipe.open(QIODevice::WriteOnly);
        StatusLine status(pipe, false);
        status.setTask(u"Working"_s, 0.5);
        status.draw(60s);
        status.say(u"odd"_s);
        status.endTask();
        QCOMPARE(pipe.data(), "hexlens-cli: odd\n");
    }

    void endsWhileItWaits()
    {
        if (!canTerminate)
            QSKIP("QProcess sends no signal on this system.");
        const Program cli;
        const std::unique_ptr<QProcess> process = cli.start(u"mcp ."_s);
        process->write("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}\n");
        QVERIFY(process->waitForReadyRead(-1));
        process->readAll();
        interrupt(*process);
    }

    void leavesNoFileBehind()
    {
        if (!canTerminate)
            QSKIP("QProcess sends no signal on this system.");
        const Program cli;
        cli.writeGame(u"long.vlog"_s, QList<QList<QByteArray>>(5000, {"CHAT<Rosa> - Your turn."}));
        const auto entries = [&] { return QDir(cli.path({})).entryList(QDir::AllEntries | QDir::Hidden); };
        const QStringList before = entries();
        const std::unique_ptr<QProcess> process = cli.start(u"animate long.vlog -o frames"_s);
        while (entries() == before)
            QVERIFY(!process->waitForFinished(5));
        interrupt(*process);
        QCOMPARE(entries(), before);
    }

private:
#ifdef Q_OS_UNIX
    static constexpr bool canTerminate = true;
#else
    static constexpr bool canTerminate = false;
#endif
};

HEXLENS_TEST(LongWorkTest, long_work)

} // namespace hexlens::test

#include "long_work_test.moc"
