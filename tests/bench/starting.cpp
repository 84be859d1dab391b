#include "tests/bench/measure.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>

namespace hexlens::bench {
namespace {

struct PeerStart {
    const char* save;
    const char* peer;
    double seconds;
    double mebibytes;
};

/// The best that was recorded of each.
constexpr std::array<PeerStart, 3> peerStarts{{{"vassal/longest-day/campaign.vsav", "VASSAL", 8.6, 392},
                                               {"vassal/paths-of-glory/setup.vsav", "VASSAL", 14.8, 772},
                                               {"vasl/saves/hill-621.vsav", "VASL", 8.7, 430}}};

struct Start {
    double seconds;
    double mebibytes;
};

double peakMebibytes(const QProcess& process)
{
    static const QRegularExpression peak(uR"(VmHWM:\s*(\d+))"_s);
    const QByteArray status = test::readFile(u"/proc/%1/status"_s.arg(process.processId()));
    return peak.match(QString::fromLatin1(status)).captured(1).toDouble() / 1024;
}

/// The real program, on the real display, for a user who has never run it.
Start startOnce(const QString& save)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"QT_QPA_PLATFORM"_s);
    environment.insert(u"QT_LOGGING_RULES"_s, u"hexlens.timing=true"_s);
    for (const QString& folder : {u"XDG_CONFIG_HOME"_s, u"XDG_DATA_HOME"_s, u"XDG_CACHE_HOME"_s})
        environment.insert(folder, home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    const double milliseconds = wallMilliseconds([&] {
        process.start(QCoreApplication::applicationDirPath() + "/../../bin/hexlens"_L1, {save});
        for (QByteArray said; !said.contains("first complete paint"); said += process.readAll()) {
            if (!process.waitForReadyRead())
                qFatal("hexlens did not paint: %s", said.constData());
        }
    });
    const Start start{milliseconds / 1000, peakMebibytes(process)};
    process.kill();
    process.waitForFinished();
    return start;
}

} // namespace

void benchStarting()
{
    constexpr int runs = 7;
    for (const PeerStart& known : peerStarts) {
        const QString save = QLatin1StringView(known.save);
        const QString peer = QLatin1StringView(known.peer);
        const QString what =
            u"From starting with %1 to the first complete paint, median of %2"_s.arg(save).arg(runs);
        if (!QFileInfo::exists(test::corpusPath(save))) {
            reportSkipped(what);
            continue;
        }
        std::vector<double> seconds;
        std::vector<double> mebibytes;
        for (int run = 0; run < runs; ++run) {
            const Start start = startOnce(test::corpusPath(save));
            seconds.push_back(start.seconds);
            mebibytes.push_back(start.mebibytes);
        }
        report(what, percentile(seconds, 0.5), peer, known.seconds, u"s"_s, 0.1);
        report(u"Its peak resident memory, the most of those"_s, percentile(mebibytes, 1), peer,
               known.mebibytes, u"MiB"_s, 0.6);
    }
}

} // namespace hexlens::bench
