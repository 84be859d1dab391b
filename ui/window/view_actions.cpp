#include "ui/window/view_actions.h"

#include "core/game/finding.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/mapview/map_tabs.h"
#include "ui/widgets/controls.h"

namespace hexlens {

ViewActions::ViewActions(const Desk& desk, QMenu* menu, MapArrangement& arrangement)
    : QObject(desk.window), m_desk(desk)
{
    ActionRegistry& actions = *desk.actions;
    MapPanes* panes = desk.panes;
    actions.add(menu, {"zoomOut", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}, "zoom-out"}, this,
                [this] { view().zoomBy(-1); });
    actions.add(
        menu,
        {"zoomIn", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus}, "zoom-in"},
        this, [this] { view().zoomBy(1); });
    actions.add(menu, {"zoomFit", tr("&Fit the Map"), {Qt::CTRL | Qt::Key_0}, "zoom-fit"}, this,
                [this] { view().fitMap(); });
    actions.add(menu, {"zoomActual", tr("&Actual Size"), {Qt::CTRL | Qt::Key_1}}, this,
                [this] { view().setZoom(1); });
    actions.add(menu, {"goToPlace", tr("&Go to a Hex…"), {Qt::CTRL | Qt::Key_G}, "go-to"}, this,
                [this] { goToPlace(); });
    actions.add(menu, {"nextMap", tr("Ne&xt Map"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
                panes, [panes] { panes->board().tabs().turnBy(1); });
    actions.add(
        menu,
        {"previousMap", tr("Pre&vious Map"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
        panes, [panes] { panes->board().tabs().turnBy(-1); });
    QMenu* maps = menu->addMenu(tr("&Map"));
    connect(maps, &QMenu::aboutToShow, this, [this, maps] { fillMaps(maps); });
    QAction* split = actions.add(menu, {"splitView", tr("&Split the View")}, panes, [panes] {
        if (panes->isSplit())
            panes->closeOtherBoards();
        else
            panes->open(PaneRole::Board);
    });
    split->setCheckable(true);
    connect(panes, &MapPanes::rearranged, split, [=] { split->setChecked(panes->isSplit()); });
    actions.add(menu, {"mapWindow", tr("Give This Map a &Window of Its Own")}, panes, [panes] {
        if (const MapDefinition* map = panes->board().map())
            panes->moveOut(map->index, PaneRole::Window);
    });
    QAction* hand = actions.add(menu, {"myHand", tr("In Play, Show My Hand &Under the Board")}, this, [] {});
    Preferences::remember(hand, u"view/hand"_s, true);
    connect(hand, &QAction::toggled, &arrangement, &MapArrangement::setShowsHand);
    arrangement.setShowsHand(hand->isChecked());
    menu->addSeparator();
    addOverlayActions(menu);

    const auto enable = [panes, needMap = menu->actions()] {
        for (QAction* action : needMap)
            action->setEnabled(panes->active().map() != nullptr);
    };
    connect(panes, &MapPanes::changed, this, enable);
    enable();
}

void ViewActions::addOverlayActions(QMenu* menu)
{
    QAction* grid =
        m_desk.actions->add(menu, {"showGrid", tr("G&rid Lines"), {Qt::Key_G}, "grid"}, this, [] {});
    QAction* names =
        m_desk.actions->add(menu, {"showNames", tr("Hex &Names"), {Qt::Key_N}, "labels"}, this, [] {});
    Preferences::remember(grid, u"view/grid"_s, false);
    Preferences::remember(names, u"view/names"_s, false);
    m_desk.panes->forEveryPane([grid, names](const MapPane& pane) {
        MapView* shown = &pane.view();
        const auto apply = [=] { shown->setOverlays({grid->isChecked(), names->isChecked()}); };
        connect(grid, &QAction::toggled, shown, apply);
        connect(names, &QAction::toggled, shown, apply);
        apply();
    });
}

void ViewActions::fillMaps(QMenu* menu) const
{
    menu->clear();
    const GameView& game = *m_desk.document->view();
    for (const MapDefinition* map : game.maps()) {
        QAction* action =
            menu->addAction(withoutMnemonics(game.module().glossary().map(map->name)), this,
                            [this, index = map->index] { m_desk.panes->board().showMap(index); });
        action->setCheckable(true);
        action->setChecked(map == m_desk.panes->board().map());
    }
}

void ViewActions::goToPlace()
{
    auto* dialog = new FormDialog(tr("Go to a hex"), tr("Go"), m_desk.window);
    auto* name = dialog->add("place", tr("&Hex, region or zone:"), new QLineEdit);
    dialog->ask([this, name]() -> Result<void> {
        const Document& document = *m_desk.document;
        const Result<QPoint> point =
            findPlace(*document.view(), *m_desk.activePane().map(),
                      document.view()->module().glossary().originalPlace(name->text()));
        TRY(point);
        view().pointOut(*point);
        return {};
    });
}

} // namespace hexlens
