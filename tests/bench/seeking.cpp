#include "tests/bench/large_games.h"
#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/support/games.h"

#include <QRandomGenerator>

namespace hexlens::bench {
namespace {

using namespace test;

constexpr int jumps = 300;

/// From asking for a random step until the whole window has been painted again, as the 95th percentile.
double jumpTime(const QString& path)
{
    TimedWindow window;
    window.open(path);
    Document& document = window.document();
    QRandomGenerator random(1815);
    std::vector<double> times(jumps);
    std::ranges::generate(times, [&] {
        return TimedWindow::frame([&] { document.goTo(1 + random.bounded(document.stepCount())); });
    });
    return percentile(times, 0.95);
}

void compareWithFrame(const QString& name, const QString& path)
{
    const QString what =
        u"A jump to any step of %1, with repainting at 1920 × 1080, 95th percentile of %2"_s.arg(name).arg(
            jumps);
    if (QFileInfo::exists(path))
        reportTime(what, jumpTime(path), u"a 60 Hz frame"_s, frameMilliseconds);
    else
        reportSkipped(what);
}

} // namespace

void benchSeeking()
{
    compareWithFrame(u"traits/long.vlog"_s, fixturePath(u"traits/long.vlog"_s));
    compareWithFrame(u"paths-of-glory/scripted.vlog"_s, corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s));
    const QTemporaryDir folder;
    report(u"A jump in a log of 25,000 steps, 95th percentile"_s, jumpTime(writeLogOfDrags(folder, 25'000)),
           u"with 2,500"_s, jumpTime(writeLogOfDrags(folder, 2'500)), u"ms"_s, 1.2);
}

} // namespace hexlens::bench
