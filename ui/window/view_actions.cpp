#include "ui/window/view_actions.h"

#include "core/report/piece_list.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/mapview/map_tabs.h"
#include "ui/widgets/controls.h"

namespace hexlens {

ViewActions::ViewActions(const Workspace& workspace, MapTabs& tabs, QMenu* menu)
    : QObject(workspace.window), m_workspace(workspace)
{
    MapView* view = workspace.mapView;
    m_toolBarActions = {
        addMenuAction(menu, {"zoomOut", tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}, "zoom-out"},
                      view, [view] { view->zoomBy(-1); }),
        addMenuAction(menu,
                      {"zoomIn",
                       tr("Zoom &In"),
                       {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus},
                       "zoom-in"},
                      view, [view] { view->zoomBy(1); }),
        addMenuAction(menu, {"zoomFit", tr("&Fit the Map"), {Qt::CTRL | Qt::Key_0}, "zoom-fit"}, view,
                      [view] { view->fitMap(); }),
    };
    addMenuAction(menu, {"zoomActual", tr("&Actual Size"), {Qt::CTRL | Qt::Key_1}}, view,
                  [view] { view->setZoom(1); });
    m_toolBarActions.append(addMenuAction(menu,
                                          {"goToPlace", tr("&Go to a Hex…"), {Qt::CTRL | Qt::Key_G}, "go-to"},
                                          this, [this] { goToPlace(); }));
    addMenuAction(menu, {"nextMap", tr("Ne&xt Map"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
                  &tabs, [&tabs] { tabs.turnBy(1); });
    addMenuAction(
        menu,
        {"previousMap", tr("Pre&vious Map"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
        &tabs, [&tabs] { tabs.turnBy(-1); });
    QMenu* maps = menu->addMenu(tr("&Map"));
    connect(maps, &QMenu::aboutToShow, this, [this, maps] { fillMaps(maps); });
    menu->addSeparator();

    QAction* grid = addMenuAction(menu, {"showGrid", tr("G&rid Lines"), {Qt::Key_G}, "grid"}, this, [] {});
    QAction* names = addMenuAction(menu, {"showNames", tr("Hex &Names"), {Qt::Key_N}, "labels"}, this, [] {});
    Preferences::remember(grid, u"view/grid"_s, false);
    Preferences::remember(names, u"view/names"_s, false);
    const auto applyOverlays = [=] { view->setOverlays({grid->isChecked(), names->isChecked()}); };
    connect(grid, &QAction::toggled, view, applyOverlays);
    connect(names, &QAction::toggled, view, applyOverlays);
    applyOverlays();
    m_toolBarActions += {grid, names};

    const auto enable = [this, actions = menu->actions()] {
        for (QAction* action : actions)
            action->setEnabled(m_workspace.document->map() != nullptr);
    };
    connect(workspace.document, &Document::changed, this, enable);
    enable();
}

void ViewActions::fillMaps(QMenu* menu) const
{
    menu->clear();
    Document* document = m_workspace.document;
    for (const MapDefinition* map : document->view()->maps()) {
        QAction* action =
            menu->addAction(withoutMnemonics(document->view()->module().glossary().map(map->name)), document,
                            [document, index = map->index] { document->showMap(index); });
        action->setCheckable(true);
        action->setChecked(map == document->map());
    }
}

void ViewActions::goToPlace()
{
    auto* dialog = new FormDialog(tr("Go to a hex"), tr("Go"), m_workspace.window);
    auto* name = dialog->add("place", tr("&Hex, region or zone:"), new QLineEdit);
    dialog->ask([this, name]() -> Result<void> {
        Inquiry inquiry;
        const Document& document = *m_workspace.document;
        const Result<QPoint> point =
            findPlace(document.view()->reading(inquiry), *document.map(),
                      document.view()->module().glossary().originalPlace(name->text()));
        TRY(point);
        m_workspace.mapView->pointOut(*point);
        return {};
    });
}

} // namespace hexlens
