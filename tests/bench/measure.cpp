#include "tests/bench/measure.h"

#include "core/base/text.h"

#include <QElapsedTimer>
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

void report(const QString& what, double ours, const QString& baseline, double theirs, const QString& unit,
            double bar)
{
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    QTextStream(stdout) << what << "\n    " << number(ours) << ' ' << unit << " against " << number(theirs)
                        << ' ' << unit << " (" << baseline << "): ratio "
                        << QString::number(ours / theirs, 'g', 3) << ", bar " << bar
                        << (ours / theirs <= bar ? "" : "  MISSED") << Qt::endl;
}

void reportSkipped(const QString& what)
{
    QTextStream(stdout) << what << "\n    skipped: the corpus is not here" << Qt::endl;
}

} // namespace hexlens::bench
