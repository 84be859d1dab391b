#include "tests/bench/measure.h"
#include "tests/support/games.h"
#include "ui/main_window.h"
#include "ui/window/open_actions.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThreadPool>

namespace hexlens::bench {
namespace {

using namespace test;

constexpr int jumps = 300;
constexpr double frameMilliseconds = 1000.0 / 60;

void waitUntilIdle(MainWindow& window)
{
    const auto isIdle = [&] {
        return window.document().isOpen()
               && window.document().reports().size() == window.document().stepCount()
               && window.findChild<MapView*>()->isComplete()
               && QThreadPool::globalInstance()->activeThreadCount() == 0;
    };
    if (!QTest::qWaitFor(isIdle, 120'000))
        qFatal("the window did not settle");
}

/// Milliseconds from asking for a random step until the whole window has been painted again.
std::vector<double> jumpTimes(const QString& path)
{
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.opening().open({path}, {}, u"0"_s);
    waitUntilIdle(window);
    QTest::qWait(1000); // the panels and the warnings fill in
    waitUntilIdle(window);

    QRandomGenerator random(1815);
    std::vector<double> times;
    for (int jump = 0; jump < jumps; ++jump) {
        QElapsedTimer clock;
        clock.start();
        window.document().goTo(1 + random.bounded(window.document().stepCount()));
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return times;
}

void compareWithFrame(const QString& name, const QString& path)
{
    const QString what =
        u"A jump to any step of %1, with repainting at 1920 × 1080, 95th percentile of %2"_s.arg(name).arg(
            jumps);
    if (QFileInfo::exists(path))
        report(what, percentile(jumpTimes(path), 0.95), u"a 60 Hz frame"_s, frameMilliseconds, u"ms"_s, 1);
    else
        reportSkipped(what);
}

struct LogCost {
    double jumpMilliseconds;
    double kilobytesPerStep;
};

/// A log in which 300 pieces are dragged about. Each drag leaves an empty stack behind, as in VASSAL.
LogCost costOfLog(int steps)
{
    constexpr int pieces = 300;
    const auto placeOf = [](int piece, int round) {
        return "Main;" + QByteArray::number(20 + piece % 20 * 38 + round % 7) + ';'
               + QByteArray::number(20 + piece / 20 * 38);
    };
    QList<QByteArray> start;
    QList<QList<QByteArray>> log;
    for (int i = 0; i < pieces + steps; ++i) {
        const QByteArray id = QByteArray::number(i % pieces);
        const QByteArray place = placeOf(i % pieces, i / pieces);
        const QByteArray stack = "+/s" + QByteArray::number(i) + "/stack/" + place + ';' + id;
        if (i < pieces)
            start += {addPiece(id, "Unit " + id, place, {{"label;;;10;255,255,255", id}}), stack};
        else
            log.append({movePiece(id, place), stack, "CHAT* Unit " + id + " moves *"});
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"drags.vlog"_s);
    writeFile(folder.filePath(u"test.vmod"_s), moduleBytes(plainMap("Main")));
    writeFile(path, must(must(SaveFile::fromText(gameText(start, log), path)).toBytes()));

    const double before = heapBytes();
    const Game game = openGame(path);
    const double kilobytes = (heapBytes() - before) / 1024 / static_cast<double>(game.timeline.stepCount());
    return {percentile(jumpTimes(path), 0.95), kilobytes};
}

} // namespace

void benchSeeking()
{
    compareWithFrame(u"traits/long.vlog"_s, fixturePath(u"traits/long.vlog"_s));
    compareWithFrame(u"paths-of-glory/scripted.vlog"_s, corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s));
    const LogCost usual = costOfLog(2'500);
    const LogCost longer = costOfLog(25'000);
    report(u"A jump in a log of 25,000 steps, 95th percentile"_s, longer.jumpMilliseconds, u"with 2,500"_s,
           usual.jumpMilliseconds, u"ms"_s, 1.2);
    report(u"Memory for each step of a log of 25,000"_s, longer.kilobytesPerStep, u"with 2,500"_s,
           usual.kilobytesPerStep, u"KiB"_s, 1.2);
}

} // namespace hexlens::bench
