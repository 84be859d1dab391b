#include "core/session/session.h"
#include "tests/bench/measure.h"
#include "tests/support/answers.h"
#include "tests/support/games.h"

namespace hexlens::bench {

void benchPlaying()
{
    using namespace test;
    const QString what = u"A menu command in Paths of Glory, up to the player's new view, 95th percentile"_s;
    const QString save = corpusPath(u"vassal/paths-of-glory/played.vsav"_s);
    if (!QFileInfo::exists(save)) {
        reportSkipped(what);
        return;
    }
    const Session start(openGame(save));
    const Viewpoint solo = player("solo");
    std::vector<double> times;
    for (const QJsonObject& row :
         readAnswers(corpusPath(u"vassal/paths-of-glory/expected/played.keys.jsonl.gz"_s))) {
        const action::Choose command{{PieceId(row["piece"_L1].toString())},
                                     qsizetype{row["entry"_L1].toInt()}};
        times.push_back(cpuMilliseconds([&] {
            const Session played = must(start.edit(0, solo, {command}));
            const GameView shown(played.game().timeline[played.lastStep()].state, solo);
        }));
    }
    reportTime(what, percentile(times, 0.95), u"three 60 Hz frames"_s, 3 * 1000.0 / 60);
}

} // namespace hexlens::bench
