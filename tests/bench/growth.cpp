#include "core/queries/step_report.h"
#include "core/render/export.h"
#include "core/session/writers.h"
#include "core/vasl/terrain/los_builder.h"
#include "tests/bench/large_games.h"
#include "tests/bench/measure.h"
#include "tests/vasl/terrain/corpus.h"

namespace hexlens::bench {
namespace {

using namespace test;

struct Cost {
    double milliseconds;
    double mebibytes;
};

/// Opening a game with its module already open, and working out all that the window first shows of it.
Cost costOfShowing(const QString& path)
{
    const Module::Pointer module = openGame(path).module;
    std::vector<double> times(3);
    double bytes = 0;
    std::ranges::generate(times, [&] {
        const double before = heapBytes();
        return cpuMilliseconds([&] {
            const Game game = must(Game::open({.path = path, .module = module}, {}));
            const GameView view(game.timeline[0].state, {});
            ImageStore images(module->assets());
            const Scene scene = buildScene(view, *view.mainMap(), images);
            const QList<StepReport> reports = must(reportSteps(game, {}, {}));
            los::LosMap::Pointer terrain;
            if (Diagnostics ignored; module->vaslMap() != nullptr) {
                terrain = must(los::buildLosMap(VaslCorpus::layoutOf(game), ignored));
                for (const SceneBoard& board : scene.boards)
                    images.pixels(Sprite::at(board.picture, 1));
            }
            bytes = heapBytes() - before;
        });
    });
    return {percentile(times, 0.5), bytes / 1024 / 1024};
}

double timeToSave(const QString& path)
{
    const Session edited = must(Session(openGame(path)).edit(0, referee(), {order::Say{u"Your turn."_s}}));
    return cpuMilliseconds([&] { must(bytesAsOpened(edited, Audience::AsRead)); });
}

/// The same time for each unit, give or take what the processor's caches lose.
constexpr double linearTime = 1.5;
constexpr double linearMemory = 1.2;

void compareSizes(const QString& large, const QString& largePath, const QString& usual,
                  const QString& usualPath)
{
    const Cost ofUsual = costOfShowing(usualPath);
    const Cost ofLarge = costOfShowing(largePath);
    const QString baseline = u"ten times that of %1"_s.arg(usual);
    report(u"Opening and showing %1, CPU time"_s.arg(large), ofLarge.milliseconds, baseline,
           10 * ofUsual.milliseconds, u"ms"_s, linearTime);
    report(u"The memory that it then holds"_s, ofLarge.mebibytes, baseline, 10 * ofUsual.mebibytes, u"MiB"_s,
           linearMemory);
}

} // namespace

void benchGrowth()
{
    // These saves do not name their modules, so each must lie beside only its own.
    const QTemporaryDir folder;
    const QTemporaryDir gloryFolder;
    const QTemporaryDir boardsFolder;
    compareSizes(u"a log of 25,000 steps"_s, writeLogOfDrags(folder, 25'000), u"2,500"_s,
                 writeLogOfDrags(folder, 2'500));
    if (!hasVaslCorpus()) {
        reportSkipped(u"Ten times Paths of Glory, and 20 boards"_s);
        return;
    }
    const QString tenfold = writeManifoldPathsOfGlory(gloryFolder, 10);
    const QString single = writeManifoldPathsOfGlory(gloryFolder, 1);
    const Game game = openGame(tenfold);
    compareSizes(u"Paths of Glory with ten of each piece (%1 pieces and stacks, %2 MB of text)"_s
                     .arg(game.timeline[0].state.entities.all().size())
                     .arg(game.save.commands.text.view().size() / 1'000'000),
                 tenfold, u"one"_s, single);
    report(u"Saving it, CPU time"_s, timeToSave(tenfold), u"ten times that of one"_s, 10 * timeToSave(single),
           u"ms"_s, linearTime);
    compareSizes(u"20 VASL boards with their LOS map"_s, writeManyBoards(boardsFolder, 20), u"2"_s,
                 writeManyBoards(boardsFolder, 2));
}

} // namespace hexlens::bench
