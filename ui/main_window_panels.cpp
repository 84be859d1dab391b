#include "ui/main_window.h"
#include "ui/mapview/minimap.h"
#include "ui/pack/packs.h"
#include "ui/panels/differences_panel.h"
#include "ui/panels/game_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/module_panel.h"
#include "ui/panels/pieces_panel.h"
#include "ui/panels/steps_panel.h"
#include "ui/panels/warnings_panel.h"
#include "ui/vasl/vasl_tools.h"
#include "ui/widgets/controls.h"
#include "ui/window/edit_actions.h"
#include "ui/window/open_actions.h"
#include "ui/window/replay_actions.h"
#include "ui/window/status_bar.h"

#include <QAbstractItemView>
#include <QDockWidget>

// The main window's docks, and what connects them to each other.
namespace hexlens {
namespace {

void bringForward(QDockWidget* dock)
{
    dock->show();
    dock->raise();
}

} // namespace

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area, const QKeySequence& key)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1StringView(name));
    dock->setWidget(panel);
    addDockWidget(area, dock);
    addMenuAction(m_panelMenu, {"showPanel", title, {key}}, dock, [dock] {
        bringForward(dock);
        if (auto* list = dock->findChild<QAbstractItemView*>(QString(), Qt::FindChildrenRecursively);
            list && list->isVisible())
            list->setFocus();
    });
    return dock;
}

void MainWindow::buildPanels()
{
    Editor& editor = *m_workspace.editor;
    auto* pieces = new PiecesPanel(m_document);
    auto* module = new ModulePanel(m_document);
    auto* inspector = new InspectorPanel(m_document, editor);
    auto* steps = new StepsPanel(m_document);
    auto* warnings = new WarningsPanel(m_document);
    QDockWidget* piecesDock =
        addPanel("piecesDock", tr("Pieces"), pieces, Qt::LeftDockWidgetArea, Qt::ALT | Qt::Key_1);
    QDockWidget* moduleDock =
        addPanel("moduleDock", tr("Module"), module, Qt::LeftDockWidgetArea, Qt::ALT | Qt::Key_2);
    tabifyDockWidget(piecesDock, moduleDock);
    QDockWidget* overviewDock = addPanel("overviewDock", tr("Overview"), new Minimap(m_document, *m_mapView),
                                         Qt::LeftDockWidgetArea, Qt::ALT | Qt::Key_3);
    QDockWidget* inspectorDock =
        addPanel("inspectorDock", tr("Inspector"), inspector, Qt::RightDockWidgetArea, Qt::ALT | Qt::Key_4);
    tabifyDockWidget(inspectorDock, addPanel("gameDock", tr("Game"), new GamePanel(m_document, editor),
                                             Qt::RightDockWidgetArea, Qt::ALT | Qt::Key_5));
    m_stepsDock =
        addPanel("stepsDock", tr("Steps and Chat"), steps, Qt::RightDockWidgetArea, Qt::ALT | Qt::Key_6);
    QDockWidget* differencesDock =
        addPanel("differencesDock", tr("Differences"), new DifferencesPanel(m_document),
                 Qt::RightDockWidgetArea, Qt::ALT | Qt::Key_7);
    tabifyDockWidget(inspectorDock, differencesDock);
    QDockWidget* warningsDock =
        addPanel("warningsDock", tr("Warnings"), warnings, Qt::BottomDockWidgetArea, Qt::ALT | Qt::Key_8);
    const WindowParts parts{
        m_viewMenu,
        m_gameMenu,
        m_toolsMenu,
        m_toolBar,
        [=, this](const char* name, const QString& title, QWidget* panel, const QKeySequence& key) {
            QDockWidget* dock = addPanel(name, title, panel, Qt::RightDockWidgetArea, key);
            tabifyDockWidget(inspectorDock, dock);
            dock->hide();
            return dock;
        },
        [this](QWidget* banner) { m_banners->layout()->addWidget(banner); }};
    addVaslTools(m_workspace, parts);
    addPacks(m_workspace, parts);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({piecesDock, inspectorDock}, {230, 320}, Qt::Horizontal);
    resizeDocks({piecesDock, overviewDock, inspectorDock, m_stepsDock}, {4000, 1000, 1000, 1400},
                Qt::Vertical);
    piecesDock->raise();
    inspectorDock->raise();
    warningsDock->hide();

    m_panelMenu->addSeparator();
    addMenuAction(m_panelMenu, {"focusBoard", tr("Board"), {Qt::ALT | Qt::Key_0}}, this,
                  [this] { m_mapView->setFocus(); });
    addMenuAction(m_panelMenu, {"resetLayout", tr("Put Them Back as at First")}, this,
                  [this] { restoreState(m_firstLayout); });
    addMenuAction(m_editMenu, {"find", tr("&Find a Piece"), {QKeySequence::Find}, "search"}, this, [=, this] {
        if (m_document.isOpen()) {
            bringForward(piecesDock);
            pieces->focusSearch();
        }
    });

    steps->setSkipsUndone(m_replay->skipUndoneAction()->isChecked());
    connect(m_replay->skipUndoneAction(), &QAction::toggled, steps, &StepsPanel::setSkipsUndone);
    connect(steps, &StepsPanel::said, &editor,
            [&editor](const QString& text) { editor.edit({order::Say{text}}); });
    connect(module, &ModulePanel::pieceChosen, inspector, &InspectorPanel::showCatalogPiece);
    connect(module, &ModulePanel::pieceChosen, inspectorDock, &QWidget::raise);
    connect(module, &ModulePanel::setupChosen, m_opening, &OpenActions::openSetup);
    connect(module, &ModulePanel::slotActivated, m_editing, [this](const QString& gpid) {
        m_editing->addPiece(gpid, m_mapView->camera().centre().toPoint());
    });
    connect(warnings, &WarningsPanel::countChanged, m_status, &StatusBar::setWarningCount);
    connect(m_status, &StatusBar::warningsRequested, this,
            [=] { warningsDock->setVisible(!warningsDock->isVisible()); });
    connect(m_mapView, &MapView::paintedCompletely, warnings, &WarningsPanel::checkDamage);
    connect(&editor, &Editor::reported, m_stepsDock, &QWidget::show);
    connect(m_opening, &OpenActions::opened, this, [=, this] {
        (m_document.game()->kind == Game::Kind::Module ? moduleDock : piecesDock)->raise();
    });
    connect(&m_document, &Document::changed, this, [=, this](ChangeSet what) {
        if (what.testFlag(Change::Comparison) && m_document.comparison())
            bringForward(differencesDock);
    });
}

} // namespace hexlens
