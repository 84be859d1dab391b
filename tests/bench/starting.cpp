#include "tests/bench/measure.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>

namespace hexlens::bench {
namespace {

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
Start startOnce(const QString& program, const QString& save)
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
        process.start(program, {save});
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

struct Starter {
    QString program;
    QString save;
};

/// In turns, so that both meet the same machine.
void compareStarts(const QString& name, const Starter& ours, const QString& baseline, const Starter& theirs,
                   Start bar)
{
    constexpr int runs = 7;
    const QString what =
        u"From starting with %1 to the first complete paint, median of %2"_s.arg(name).arg(runs);
    if (!QFileInfo::exists(test::corpusPath(u"vassal"_s))) {
        reportSkipped(what);
        return;
    }
    std::array<std::vector<double>, 2> seconds;
    std::array<std::vector<double>, 2> mebibytes;
    for (std::size_t run = 0; run < std::size_t{2} * runs; ++run) {
        const Starter& starter = run % 2 == 0 ? ours : theirs;
        const Start start = startOnce(starter.program, starter.save);
        seconds.at(run % 2).push_back(start.seconds);
        mebibytes.at(run % 2).push_back(start.mebibytes);
    }
    report(what, percentile(seconds[0], 0.5), baseline, percentile(seconds[1], 0.5), u"s"_s, bar.seconds);
    report(u"Its peak resident memory"_s, percentile(mebibytes[0], 0.5), baseline,
           percentile(mebibytes[1], 0.5), u"MiB"_s, bar.mebibytes);
}

} // namespace

void benchStarting()
{
    const QString program = programPath(u"hexlens"_s);
    const Starter glory{program, test::corpusPath(u"vassal/paths-of-glory/setup.vsav"_s)};
    compareStarts(u"the sample"_s, {program, u"--sample"_s}, u"Paths of Glory"_s, glory, {1, 1});
    const std::optional<QString> other = baselinePath(u"hexlens"_s);
    for (const QString& save : {u"vassal/longest-day/campaign.vsav"_s, u"vassal/paths-of-glory/setup.vsav"_s,
                                u"vasl/saves/hill-621.vsav"_s}) {
        const Starter ours{program, test::corpusPath(save)};
        if (other)
            compareStarts(save, ours, u"the other build"_s, {*other, ours.save}, {1, 1.2});
        else if (ours.save != glory.save)
            compareStarts(save, ours, u"Paths of Glory"_s, glory, {1.2, 1});
    }
}

} // namespace hexlens::bench
