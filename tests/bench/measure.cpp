#include "tests/bench/measure.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTextStream>

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>

namespace hexlens::bench {
namespace {

double cpuSoFar()
{
    double milliseconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            milliseconds += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    }
    return milliseconds;
}

} // namespace

double cpuMilliseconds(const std::function<void()>& work)
{
    const double before = cpuSoFar();
    work();
    return cpuSoFar() - before;
}

double wallMilliseconds(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> samples, double share)
{
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

RunCost costOfRun(const QString& program, const QString& folder, const QStringList& arguments)
{
    // A child's own count of memory begins with this program's, which GNU time does not pass on.
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    const double milliseconds = cpuMilliseconds([&] {
        process.start(u"/usr/bin/time"_s, QStringList{u"--format=%M"_s, program} + arguments);
        process.waitForFinished(-1);
    });
    const QByteArray said = process.readAllStandardError().trimmed();
    if (process.error() != QProcess::UnknownError || process.exitCode() > 1
        || (process.exitCode() == 1 && said.contains("hexlens-cli: ")))
        qFatal("%s failed: %s", qPrintable(arguments.join(u' ')), said.constData());
    return {milliseconds, said.sliced(said.lastIndexOf('\n') + 1).toDouble() / 1024,
            static_cast<double>(clock.nsecsElapsed()) / 1e6};
}

void report(const QString& what, double ours, const QString& baseline, double theirs, const QString& unit,
            double bar)
{
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    QTextStream(stdout) << what << "\n    " << number(ours) << ' ' << unit << " against " << number(theirs)
                        << ' ' << unit << " (" << baseline << "): ratio "
                        << QString::number(ours / theirs, 'g', 3) << ", bar " << bar
                        << (ours / theirs <= bar ? "" : "  MISSED") << Qt::endl;
}

void reportTime(const QString& what, double milliseconds, const QString& limit, double limitMilliseconds)
{
    QTextStream(stdout) << what << "\n    " << QString::number(milliseconds, 'f', 2) << " ms, where " << limit
                        << " is " << QString::number(limitMilliseconds, 'f', 1)
                        << (milliseconds <= limitMilliseconds ? "" : "  MISSED") << Qt::endl;
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../../bin/"_L1 + name;
}

std::optional<QString> baselinePath(const QString& name)
{
    const QString folder = qEnvironmentVariable("HEXLENS_BASELINE");
    return folder.isEmpty() ? std::nullopt : std::optional(folder + "/bin/"_L1 + name);
}

void reportSkipped(const QString& what)
{
    QTextStream(stdout) << what << "\n    skipped: the corpus is not here" << Qt::endl;
}

} // namespace hexlens::bench
