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
    const double ours = percentile(times, 0.5);
    const QByteArray text = session.game().save.commands.text.view().toByteArray().toHex();
    std::ranges::generate(times, [&] { return wallMilliseconds([&] { qCompress(text); }); });
    report(what, ours, u"zlib on its encoded text"_s, percentile(times, 0.5), u"ms"_s, 1);
}

} // namespace hexlens::bench
