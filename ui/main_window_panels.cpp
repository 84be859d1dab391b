#include "ui/los/los_actions.h"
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
#include "ui/vasl/board_actions.h"
#include "ui/widgets/controls.h"
#include "ui/window/docks.h"
#include "ui/window/edit_actions.h"
#include "ui/window/open_actions.h"
#include "ui/window/status_bar.h"

// The main window's docks, and what connects them to each other.
namespace hexlens {

void MainWindow::buildPanels()
{
    m_docks = new Docks(*this, m_actions, m_panelMenu);
    Editor& editor = *m_editor;
    auto* pieces = new PiecesPanel(*m_panes);
    auto* module = new ModulePanel(m_document);
    auto* inspector = new InspectorPanel(m_document, editor);
    auto* steps = new StepsPanel(m_document);
    auto* warnings = new WarningsPanel(*m_panes);
    QDockWidget* piecesDock = m_docks->add("piecesDock", tr("Pieces"), pieces, Qt::ALT | Qt::Key_1);
    m_docks->add("moduleDock", tr("Module"), module, Qt::ALT | Qt::Key_2);
    m_docks->add("overviewDock", tr("Overview"), new Minimap(*m_panes), Qt::ALT | Qt::Key_3);
    QDockWidget* inspectorDock =
        m_docks->add("inspectorDock", tr("Inspector"), inspector, Qt::ALT | Qt::Key_4);
    m_docks->add("gameDock", tr("Game"), new GamePanel(m_document, editor), Qt::ALT | Qt::Key_5);
    QDockWidget* stepsDock = m_docks->add("stepsDock", tr("Steps and Chat"), steps, Qt::ALT | Qt::Key_6);
    QDockWidget* differencesDock = m_docks->add("differencesDock", tr("Differences"),
                                                new DifferencesPanel(m_document), Qt::ALT | Qt::Key_7);
    QDockWidget* warningsDock = m_docks->add("warningsDock", tr("Warnings"), warnings, Qt::ALT | Qt::Key_8);
    const WindowParts parts{m_viewMenu,
                            m_gameMenu,
                            m_toolsMenu,
                            m_toolBar,
                            m_opening,
                            std::bind_front(&Docks::add, m_docks),
                            [this](QWidget* banner) { m_banners->layout()->addWidget(banner); }};
    addBoardActions(m_desk, parts);
    addLosActions(m_desk, parts);
    addPacks(m_desk, parts);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_panelMenu->addSeparator();
    m_actions.add(m_panelMenu, {"focusBoard", tr("Back to the &Board"), {Qt::ALT | Qt::Key_0}}, this,
                  [this] { m_panes->active().view().setFocus(); });
    m_docks->addSwitches();
    m_actions.add(m_panelMenu, {"resetLayout", tr("Put Them Back as at First")}, this,
                  [this] { arrangePanels(); });
    m_actions.add(m_editMenu, {"find", tr("&Find a Piece"), {QKeySequence::Find}, "search"}, this, [=, this] {
        if (m_document.isOpen()) {
            Docks::bringForward(piecesDock);
            pieces->focusSearch();
        }
    });

    const QAction* skipsUndone = m_actions.find("skipUndone");
    steps->setSkipsUndone(skipsUndone->isChecked());
    connect(skipsUndone, &QAction::toggled, steps, &StepsPanel::setSkipsUndone);
    connect(steps, &StepsPanel::said, &editor,
            [&editor](const QString& text) { editor.edit({order::Say{text}}); });
    connect(module, &ModulePanel::pieceChosen, inspector, &InspectorPanel::showCatalogPiece);
    connect(module, &ModulePanel::pieceChosen, inspectorDock, &QWidget::raise);
    connect(module, &ModulePanel::setupChosen, m_opening, &OpenActions::openSetup);
    connect(module, &ModulePanel::slotActivated, m_editing, [this](const QString& gpid) {
        m_editing->addPiece(gpid, m_panes->active().view().camera().centre().toPoint());
    });
    connect(warnings, &WarningsPanel::countChanged, m_status, &StatusBar::setWarningCount);
    connect(m_status, &StatusBar::warningsRequested, this,
            [=] { warningsDock->setVisible(!warningsDock->isVisible()); });
    connect(&editor, &Editor::reported, stepsDock, &QWidget::show);

    connect(&m_document, &Document::changed, this, [=, this](ChangeSet what) {
        if (what.testFlag(Change::Comparison) && m_document.comparison())
            Docks::bringForward(differencesDock);
    });
}

void MainWindow::arrangePanels()
{
    const auto dock = [this](const char* name) { return m_docks->named(name); };
    const int line = fontMetrics().height();
    m_docks->gather();
    addDockWidget(Qt::BottomDockWidgetArea, dock("warningsDock"));
    QList shown{dock("inspectorDock"), dock("piecesDock")};
    if (m_document.game()->kind == Game::Kind::Log)
        shown.append(dock("stepsDock"));

    // A small window has room for one panel at a time.
    const bool isRoomy = width() >= 60 * line && height() >= 34 * line;
    if (isRoomy) {
        addDockWidget(Qt::LeftDockWidgetArea, dock("piecesDock"));
        tabifyDockWidget(dock("piecesDock"), dock("moduleDock"));
        addDockWidget(Qt::LeftDockWidgetArea, dock("overviewDock"));
        addDockWidget(Qt::RightDockWidgetArea, dock("stepsDock"));
        shown += {dock("moduleDock"), dock("overviewDock"), dock("gameDock"), dock("differencesDock")};
    }
    std::ranges::for_each(shown, &QWidget::show);
    dock("piecesDock")->raise();
    dock("inspectorDock")->raise();
    if (!isRoomy) {
        resizeDocks({dock("inspectorDock")}, {width() * 2 / 5}, Qt::Horizontal);
        return;
    }
    resizeDocks({dock("piecesDock"), dock("inspectorDock")}, {16 * line, 23 * line}, Qt::Horizontal);
    resizeDocks({dock("piecesDock"), dock("overviewDock"), dock("inspectorDock"), dock("stepsDock")},
                {4000, 1000, 1000, 1150}, Qt::Vertical);
}

} // namespace hexlens
