#include "ui/los/los_actions.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/los/board_surveys.h"
#include "ui/los/ground_overlay.h"
#include "ui/los/sight_layer.h"
#include "ui/los/sight_tool.h"
#include "ui/los/visibility_layer.h"
#include "ui/window/docks.h"
#include "ui/window/layouts.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>

namespace hexlens {
namespace {

QList<QAction*> addGroundActions(ActionRegistry& actions, QMenu* menu, GroundChoice* choice)
{
    auto* group = new QActionGroup(choice);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const ActionSpec& spec, GroundLayer::Kind kind) {
        QAction* action = actions.add(menu, spec, choice, [=] {
            choice->show(group->checkedAction() ? std::optional(kind) : std::nullopt);
        });
        action->setCheckable(true);
        return group->addAction(action);
    };
    return {add({"showTerrain", Tr::tr("&Terrain Layer"), {Qt::Key_T}}, GroundLayer::Kind::Terrain),
            add({"showElevation", Tr::tr("&Elevation Layer"), {Qt::Key_E}}, GroundLayer::Kind::Elevation)};
}

/// When it goes, the tab that it has covered comes back.
void showSightDock(QDockWidget& dock, bool shows, int height)
{
    auto* window = qobject_cast<QMainWindow*>(dock.parentWidget());
    constexpr const char* coveredTab = "coveredTab";
    if (!shows) {
        const bool wasInSight = !dock.visibleRegion().isEmpty();
        dock.hide();
        if (auto* covered = window->findChild<QDockWidget*>(dock.property(coveredTab).toString());
            wasInSight && covered != nullptr)
            covered->raise();
        return;
    }
    const QList<QDockWidget*> tabs = window->findChildren<QDockWidget*>();
    QList<QDockWidget*> inSight = tabs;
    inSight.removeIf([](const QDockWidget* other) { return other->visibleRegion().isEmpty(); });
    Docks::bringForward(&dock);
    // Only now, since to a later Qt a hidden dock is nobody's tab.
    inSight.removeIf([&](QDockWidget* other) { return !window->tabifiedDockWidgets(other).contains(&dock); });
    dock.setProperty(coveredTab, inSight.value(0, &dock)->objectName());
    // Qt shares a column out by all of its panels' wishes, so the others must ask for less.
    QList<QDockWidget*> column{&dock};
    QList<int> heights{std::min(height + 2 * dock.fontMetrics().height(), window->height() * 3 / 5)};
    for (QDockWidget* other : tabs) {
        if (other != &dock && other->isVisible()
            && window->dockWidgetArea(other) == window->dockWidgetArea(&dock)
            && !window->tabifiedDockWidgets(other).contains(&dock)) {
            column.append(other);
            heights.append(window->centralWidget()->height() - heights.first());
        }
    }
    window->resizeDocks(column, heights, Qt::Vertical);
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

void addLosActions(const Desk& desk, const WindowParts& parts)
{
    MapPanes* panes = desk.panes;
    ActionRegistry& actions = *desk.actions;
    auto* terrain = new TerrainModel(*panes);
    auto* sights = new Sights(*panes, *terrain);
    auto* ground = new GroundChoice(*panes, *terrain);
    auto* visibility = new VisibilityMap(*panes, *terrain);
    QObject::connect(sights, &Sights::changed, visibility, [=] {
        if (const los::Explanation* line = sights->explanation())
            visibility->setEye(line->from);
    });
    panes->addLayer([=](const MapPane& pane) { return std::make_unique<GroundOverlay>(*ground, pane); });
    panes->addLayer(
        [=](const MapPane& pane) { return std::make_unique<VisibilityLayer>(*visibility, *sights, pane); });
    panes->addLayer([=](const MapPane& pane) { return std::make_unique<SightLayer>(*sights, pane); });
    const ToolId tool = panes->addTool(
        [=](const MapPane& pane) { return std::make_unique<SightTool>(*sights, *visibility, pane); });
    QList<QAction*> needTerrain = addGroundActions(actions, parts.viewMenu, ground);

    parts.toolsMenu->addSeparator();
    QAction* inHand = actions.add(
        parts.toolsMenu, {"losTool", Tr::tr("&Line of Sight or Ruler"), {Qt::Key_F10, Qt::Key_L}, "los"},
        panes, [=] { panes->takeTool(panes->toolInHand() == tool ? std::nullopt : std::optional(tool)); });
    QAction* shades =
        actions.add(parts.toolsMenu, {"showVisibility", Tr::tr("&Visibility Map"), {Qt::Key_V}}, panes, [=] {
            visibility->setOn(!visibility->isOn());
            if (visibility->isOn())
                panes->takeTool(tool);
        });
    inHand->setCheckable(true);
    shades->setCheckable(true);
    shades->setToolTip(Tr::tr("Shade all that is hindered or blocked from the hex under the pointer (V)"));
    parts.toolBar->insertAction(actions.find("zoomOut"), inHand);

    auto* panel = new SightPanel(desk, *sights, shades);
    QDockWidget* dock = parts.addPanel("sightDock", Tr::tr("LOS"), scrolling(panel), {});
    QMenu* makers = parts.toolsMenu->addMenu(Tr::tr("For Board &Makers"));
    actions.add(makers, {"listOneWayLines", Tr::tr("List &One-Way Lines")}, panes, [=] {
        panes->takeTool(tool);
        listOneWayLines(desk, *terrain, *panel);
    });
    actions.add(
        makers, {"listChangedLines", Tr::tr("&Compare with Another Version of a Board…")}, panes, [=] {
            askForFile(desk.window, Tr::tr("The other version of the board"), {}, [=](const QString& path) {
                panes->takeTool(tool);
                if (sights->hasTerrain())
                    listChangedLines(desk, *terrain, *panel, path);
            });
        });
    needTerrain += {shades, makers->menuAction()};

    QObject::connect(parts.layouts, &Layouts::shown, dock,
                     [=] { showSightDock(*dock, panes->toolInHand() == tool, panel->sizeHint().height()); });
    QObject::connect(panes, &MapPanes::toolInHandChanged, dock, [=] {
        const bool isInHand = panes->toolInHand() == tool;
        inHand->setChecked(isInHand);
        showSightDock(*dock, isInHand && desk.document->isOpen(), panel->sizeHint().height());
        if (isInHand) {
            panes->active().view().setFocus();
            return;
        }
        sights->clear();
        if (shades->isChecked())
            shades->trigger();
    });
    const auto enable = [=] {
        inHand->setEnabled(panes->active().map() != nullptr
                           || desk.task->isRunning()); // for the game that is loading
        for (QAction* action : needTerrain)
            action->setEnabled(sights->hasTerrain());
    };
    QObject::connect(terrain, &TerrainModel::mapChanged, panes, enable);
    QObject::connect(panes, &MapPanes::changed, panes, enable);
    QObject::connect(desk.task, &Job::runningChanged, panes, enable);
    enable();
}

} // namespace hexlens
