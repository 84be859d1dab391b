#include "core/base/workers.h"
#include "tests/bench/measure.h"
#include "tests/bench/timed_window.h"
#include "tests/support/games.h"

#include <QRandomGenerator>

namespace hexlens::bench {
namespace {

void doAnything(TimedWindow& window, QRandomGenerator& dice)
{
    Document& document = window.document();
    MapPane& pane = window.panes().active();
    Editor& editor = *window.findChild<Editor*>();
    const std::vector<SceneItem>& items = pane.scene().items;
    const QList<PieceId> piece =
        items.empty() ? QList<PieceId>() : QList{items[dice.bounded(quint64{items.size()})].id};
    const QList<const MapDefinition*> maps = document.view()->maps();
    switch (dice.bounded(10)) {
    case 0: window.board().zoomBy(window.board().camera().zoom() > 0.2 + dice.bounded(1.5) ? -1 : 1); break;
    case 1: document.goTo(dice.bounded(document.stepCount() + 1)); break;
    case 2: pane.showMap(maps.at(dice.bounded(4) == 0 ? dice.bounded(maps.size()) : 0)->index); break;
    case 3: document.select(piece); break;
    case 4:
        document.goTo(document.stepCount());
        if (editor.undoStack().canUndo() && dice.bounded(5) < 3)
            editor.undoStack().undo();
        else if (!piece.isEmpty())
            editor.edit({order::Move{piece, {pane.map()->index, {dice.bounded(600), dice.bounded(400)}}}});
        break;
    case 5:
        if (dice.bounded(20) == 0)
            document.setViewpoint(document.viewpoint().isReferee ? test::player("solo") : test::referee());
        break;
    default: window.board().panBy(QPointF(dice.bounded(-200, 201), dice.bounded(-200, 201)));
    }
}

} // namespace

void benchEndurance()
{
    const QString what =
        u"The window's most memory in the last 2,500 of 10,000 random actions on Paths of Glory"_s;
    const QString log = test::corpusPath(u"vassal/paths-of-glory/scripted.vlog"_s);
    if (!QFileInfo::exists(log)) {
        reportSkipped(what);
        return;
    }
    TimedWindow window;
    window.open(log);
    window.findChild<Editor*>()->enter(Workspace::Edit);
    QRandomGenerator dice(1914);
    std::array<double, 4> quarters{};
    for (double& most : quarters) {
        for (int action = 1; action <= 2500; ++action) {
            TimedWindow::frame([&] { doAnything(window, dice); });
            if (action % 100 == 0)
                most = std::max(most, heapBytes() / 1024 / 1024);
        }
    }
    workers()->waitForDone();
    report(what
               + u" (%1 in the first quarter, %2 in the third)"_s.arg(qRound(quarters[0]))
                     .arg(qRound(quarters[2])),
           quarters[3], u"in the second quarter"_s, quarters[1], u"MiB"_s, 1.1);
}

} // namespace hexlens::bench
