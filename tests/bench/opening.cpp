#include "core/render/module_pictures.h"
#include "tests/bench/measure.h"
#include "tests/support/games.h"

#include <QProcess>

namespace hexlens::bench {
namespace {

using namespace test;

constexpr int openingRuns = 9;

/// From the file to the state, with the module already open. Freeing it again is not counted.
double timeToOpen(const QString& path, const Module::Pointer& module)
{
    std::optional<Game> game;
    return cpuMilliseconds([&] { game = must(Game::open({.path = path, .module = module}, {})); });
}

void compareWithUnzip()
{
    const QString what = u"Opening paths-of-glory/setup.vsav, CPU time, median of %1"_s.arg(openingRuns);
    const QString path = corpusPath(u"vassal/paths-of-glory/setup.vsav"_s);
    if (!QFileInfo::exists(path)) {
        reportSkipped(what);
        return;
    }
    const Module::Pointer module = openGame(path).module;
    std::vector<double> ours;
    std::vector<double> unzip;
    for (int run = 0; run < openingRuns; ++run) {
        ours.push_back(timeToOpen(path, module));
        unzip.push_back(cpuMilliseconds([&] {
            QProcess process;
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(u"unzip"_s, {u"-p"_s, path, u"savedGame"_s});
            if (!process.waitForFinished() || process.exitCode() != 0)
                qFatal("unzip did not run");
        }));
    }
    report(what, percentile(ours, 0.5), u"unzip -p"_s, percentile(unzip, 0.5), u"ms"_s, 1.2);
}

/// Microseconds for each piece of a save whose pieces have 40 traits and stand in stacks of two.
double openingCostPerPiece(int count)
{
    QList<QByteArray> commands;
    for (int i = 0; i < count; ++i) {
        QList<TraitText> traits;
        for (int trait = 0; trait < 40; ++trait)
            traits.append({"mark;Name" + QByteArray::number(trait + i % 50), QByteArray::number(i)});
        const QByteArray id = QByteArray::number(i);
        const QByteArray place =
            "Main;" + QByteArray::number(i / 2 % 200 * 50) + ';' + QByteArray::number(i / 400 * 50);
        commands.append(addPiece(id, "Unit " + id, place, traits));
        if (i % 2 == 1)
            commands.append("+/s" + id + "/stack/" + place + ';' + QByteArray::number(i - 1) + ';' + id);
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"big.vsav"_s);
    writeFile(path, must(must(SaveFile::fromText(gameText(commands), path)).toBytes()));
    const Module::Pointer module = makeModule();
    std::vector<double> times(openingRuns);
    std::ranges::generate(times, [&] { return timeToOpen(path, module); });
    return percentile(times, 0.5) * 1000 / count;
}

} // namespace

void benchOpening()
{
    compareWithUnzip();
    report(u"Opening 20,000 pieces, CPU time for each piece"_s, openingCostPerPiece(20'000), u"with 2,000"_s,
           openingCostPerPiece(2'000), u"µs"_s, 1.5);
}

} // namespace hexlens::bench
