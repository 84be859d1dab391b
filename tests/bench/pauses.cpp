#include "tests/bench/large_games.h"
#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/vasl/terrain/corpus.h"
#include "ui/window/open_actions.h"

#include <QDockWidget>

namespace hexlens::bench {
namespace {

using namespace test;

/// Does all that a user does with a game, and reports the longest that the window did not answer.
void benchPausesIn(const QString& name, const QString& path)
{
    TimedWindow window;
    Document& document = window.document();
    MapPane& pane = window.panes().active();
    Editor& editor = *window.findChild<Editor*>();
    QList<std::pair<double, QString>> pauses{{window.open(path), u"opening"_s}};
    const auto note = [&](const QString& what, const std::function<void()>& act) {
        pauses.append({window.longestPause(act), what});
    };
    note(u"fitting the map"_s, [&] { window.board().fitMap(); });
    note(u"going to the end"_s, [&] { document.goTo(document.stepCount()); });
    note(u"turning to Play"_s, [&] { editor.enter(Workspace::Play); });
    note(u"turning to Edit"_s, [&] { editor.enter(Workspace::Edit); });
    note(u"looking as the referee"_s, [&] { document.setViewpoint(referee()); });
    if (const std::vector<SceneItem>& items = pane.scene().items; !items.empty()) {
        const PieceId piece = items.back().id;
        note(u"selecting"_s, [&] { document.select({piece}); });
        note(u"moving a piece"_s,
             [&] { editor.edit({order::Move{{piece}, {pane.map()->index, {300, 300}}}}); });
        note(u"undoing"_s, [&] { editor.undoStack().undo(); });
        QList<PieceId> all;
        for (const SceneItem& item : pane.scene().items)
            all.append(item.id);
        note(u"selecting all"_s, [&] { document.select(all); });
        note(u"selecting none"_s, [&] { document.select({}); });
    }
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        note(u"showing %1"_s.arg(dock->windowTitle()), [&] {
            dock->show();
            dock->raise();
        });
    }
    note(u"turning to the last map"_s, [&] { pane.showMap(document.view()->maps().last()->index); });
    note(u"opening another game"_s,
         [&] { window.opening().open({u":/sample/millers-ford.vsav"_s}, {}, u"0"_s); });

    std::ranges::sort(pauses, std::greater());
    QStringList longest;
    for (const auto& [milliseconds, what] : pauses.first(3))
        longest.append(u"%1 %2"_s.arg(what).arg(qRound(milliseconds)));
    reportTime(u"The window's longest pause in %1 actions on %2 (%3)"_s.arg(pauses.size())
                   .arg(name, longest.join(u", "_s)),
               pauses.first().first, u"what a user notices"_s, 100);
}

} // namespace

void benchPauses()
{
    // These saves do not name their modules, so each must lie beside only its own.
    const QTemporaryDir folder;
    const QTemporaryDir gloryFolder;
    const QTemporaryDir boardsFolder;
    benchPausesIn(u"a log of 25,000 steps"_s, writeLogOfDrags(folder, 25'000));
    if (!hasVaslCorpus()) {
        reportSkipped(u"The window's pauses in real games"_s);
        return;
    }
    benchPausesIn(u"the log of Paths of Glory"_s, corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s));
    benchPausesIn(u"Paths of Glory with 13 of each piece"_s, writeManifoldPathsOfGlory(gloryFolder, 13));
    benchPausesIn(u"20 VASL boards"_s, writeManyBoards(boardsFolder, 20));
}

} // namespace hexlens::bench
