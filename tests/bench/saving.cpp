#include "core/session/safe_writer.h"
#include "core/session/writers.h"
#include "tests/bench/measure.h"
#include "tests/support/games.h"

namespace hexlens::bench {

void benchSaving()
{
    using namespace test;
    constexpr int runs = 7;
    const QString what =
        u"Saving Paths of Glory after 499 steps, until the file is on the disk, median of %1"_s.arg(runs);
    const QString log = corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s);
    if (!QFileInfo::exists(log)) {
        reportSkipped(what);
        return;
    }
    const Session session(openGame(log));
    const QTemporaryDir folder;
    SafeWriter writer(session.game());
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] {
        return wallMilliseconds([&] {
            must(writer.write(folder.filePath(u"saved.vsav"_s),
                              must(bytesOfStep(session, session.lastStep(), Audience::AsRead))));
        });
    });
    report(what, percentile(times, 0.5), u"VASSAL"_s, 1900, u"ms"_s, 0.2);
}

} // namespace hexlens::bench
