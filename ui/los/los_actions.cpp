#include "ui/los/los_actions.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/los/board_surveys.h"
#include "ui/los/ground_overlay.h"
#include "ui/los/sight_tool.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>
#include <QToolBar>

namespace hexlens {
namespace {

QList<QAction*> addGroundActions(QMenu* menu, GroundOverlay* overlay)
{
    auto* group = new QActionGroup(overlay);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const ActionSpec& spec, GroundLayer::Kind kind) {
        QAction* action = addMenuAction(menu, spec, overlay, [=] {
            overlay->show(group->checkedAction() ? std::optional(kind) : std::nullopt);
        });
        action->setCheckable(true);
        return group->addAction(action);
    };
    return {add({"showTerrain", Tr::tr("&Terrain Layer"), {Qt::Key_T}}, GroundLayer::Kind::Terrain),
            add({"showElevation", Tr::tr("&Elevation Layer"), {Qt::Key_E}}, GroundLayer::Kind::Elevation)};
}

QWidget* scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

void addLosActions(const Workspace& workspace, const WindowParts& parts)
{
    MapView* view = workspace.mapView;
    Document* document = workspace.document;
    auto* terrain = new TerrainModel(*document, *view, view);
    auto* sights = new Sights(*document, *terrain, view);
    QList<QAction*> needTerrain =
        addGroundActions(parts.viewMenu, new GroundOverlay(*document, *terrain, *view));
    auto* visibility = new VisibilityLayer(*document, *terrain, *view);
    auto* tool = new SightTool(*sights, *visibility, *view);

    parts.toolsMenu->addSeparator();
    QAction* inHand = addMenuAction(
        parts.toolsMenu, {"losTool", Tr::tr("&Line of Sight or Ruler"), {Qt::Key_F10, Qt::Key_L}, "los"},
        view, [=] { view->setToolInHand(view->toolInHand() == tool ? nullptr : tool); });
    QAction* shades =
        addMenuAction(parts.toolsMenu, {"showVisibility", Tr::tr("&Visibility Map"), {Qt::Key_V}}, view, [=] {
            visibility->setOn(!visibility->isOn());
            if (visibility->isOn())
                view->setToolInHand(tool);
        });
    inHand->setCheckable(true);
    shades->setCheckable(true);
    shades->setToolTip(Tr::tr("Shade all that is hindered or blocked from the hex under the pointer (V)"));
    parts.toolBar->insertAction(workspace.window->findChild<QAction*>("zoomOut"_L1), inHand);

    auto* panel = new SightPanel(workspace, *sights, shades);
    QDockWidget* dock = parts.addPanel("sightDock", Tr::tr("LOS"), scrolling(panel), {});
    QMenu* makers = parts.toolsMenu->addMenu(Tr::tr("For Board &Makers"));
    addMenuAction(makers, {"listOneWayLines", Tr::tr("List &One-Way Lines")}, view, [=] {
        view->setToolInHand(tool);
        listOneWayLines(workspace, *terrain, *panel);
    });
    addMenuAction(makers, {"listChangedLines", Tr::tr("&Compare with Another Version of a Board…")}, view,
                  [=] {
                      askForFile(workspace.window, Tr::tr("The other version of the board"), {},
                                 [=](const QString& path) {
                                     view->setToolInHand(tool);
                                     if (terrain->map())
                                         listChangedLines(workspace, *terrain, *panel, path);
                                 });
                  });
    needTerrain += {shades, makers->menuAction()};

    QObject::connect(view, &MapView::toolInHandChanged, dock, [=] {
        const bool isInHand = view->toolInHand() == tool;
        inHand->setChecked(isInHand);
        dock->setVisible(isInHand);
        if (isInHand) {
            dock->raise();
            if (auto* window = qobject_cast<QMainWindow*>(workspace.window))
                window->resizeDocks({dock}, {std::max(dock->height(), panel->sizeHint().height())},
                                    Qt::Vertical);
            view->setFocus();
            return;
        }
        sights->clear();
        if (shades->isChecked())
            shades->trigger();
    });
    const auto enable = [=] {
        inHand->setEnabled(document->map() != nullptr);
        for (QAction* action : needTerrain)
            action->setEnabled(terrain->map() != nullptr);
    };
    QObject::connect(terrain, &TerrainModel::mapChanged, view, enable);
    QObject::connect(document, &Document::changed, view, enable);
    enable();
}

} // namespace hexlens
