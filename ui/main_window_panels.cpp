#include "ui/live/live_actions.h"
#include "ui/los/los_actions.h"
#include "ui/main_window.h"
#include "ui/mapview/minimap.h"
#include "ui/pack/packs.h"
#include "ui/panels/differences_panel.h"
#include "ui/panels/game_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/module_panel.h"
#include "ui/panels/pieces_panel.h"
#include "ui/panels/warnings_panel.h"
#include "ui/play/board_commands.h"
#include "ui/play/key_claims.h"
#include "ui/record/piece_card.h"
#include "ui/record/record_panel.h"
#include "ui/table/module_bar.h"
#include "ui/table/sounds.h"
#include "ui/vasl/board_actions.h"
#include "ui/vasl/quick_counters.h"
#include "ui/vasl/unit_rings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_layer.h"
#include "ui/window/docks.h"
#include "ui/window/edit_actions.h"
#include "ui/window/layouts.h"
#include "ui/window/open_actions.h"
#include "ui/window/refresh_actions.h"
#include "ui/window/status_bar.h"

#include <QMenu>

// The main window's docks, and what connects them to each other.
namespace hexlens {

void MainWindow::buildPanels()
{
    m_docks = new Docks(*this, m_actions, m_panelMenu);
    m_layouts = new Layouts(*this, *m_docks, m_document, *m_editor);
    Editor& editor = *m_editor;
    auto* pieces = new PiecesPanel(*m_panes);
    auto* module = new ModulePanel(m_document, m_catalog);
    auto* inspector = new InspectorPanel(m_document, editor);
    auto* card = new PieceCard(m_desk);
    auto* record = new RecordPanel(m_document, card);
    auto* warnings = new WarningsPanel(*m_panes);
    QDockWidget* piecesDock = m_docks->add("piecesDock", tr("Pieces"), pieces, Qt::ALT | Qt::Key_1);
    m_docks->add("moduleDock", tr("Module"), module, Qt::ALT | Qt::Key_2);
    m_docks->add("overviewDock", tr("Overview"), new Minimap(*m_panes), Qt::ALT | Qt::Key_3);
    QDockWidget* inspectorDock =
        m_docks->add("inspectorDock", tr("Inspector"), inspector, Qt::ALT | Qt::Key_4);
    m_docks->add("gameDock", tr("Game"), new GamePanel(m_document, editor), Qt::ALT | Qt::Key_5);
    m_docks->add("stepsDock", tr("Record"), record, Qt::ALT | Qt::Key_6);
    QDockWidget* differencesDock = m_docks->add("differencesDock", tr("Differences"),
                                                new DifferencesPanel(m_document), Qt::ALT | Qt::Key_7);
    QDockWidget* warningsDock = m_docks->add("warningsDock", tr("Warnings"), warnings, Qt::ALT | Qt::Key_8);
    const WindowParts parts{m_fileMenu,
                            m_viewMenu,
                            m_gameMenu,
                            m_toolsMenu,
                            m_toolBar,
                            m_opening,
                            m_saving,
                            m_layouts,
                            std::bind_front(&Docks::add, m_docks),
                            std::bind_front(&NoticeLayer::add, m_notices)};
    addBoardActions(m_desk, parts);
    addLosActions(m_desk, parts);
    addUnitRings(m_desk, m_toolsMenu);
    addPacks(m_desk, parts);
    addLivePlay(m_desk, parts);
    addRefreshing(m_desk, parts);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_panelMenu->addSeparator();
    m_actions.add(m_panelMenu, {"focusBoard", tr("Back to the &Board"), {Qt::ALT | Qt::Key_0}}, this,
                  [this] { m_panes->board().view().setFocus(); });
    m_docks->addSwitches();
    m_actions.add(m_panelMenu, {"resetLayout", tr("Put Them Back as at First")}, this,
                  [this] { m_layouts->reset(); });
    m_actions.add(m_editMenu, {"find", tr("&Find a Piece"), {QKeySequence::Find}, "search"}, this, [=, this] {
        if (m_document.isOpen()) {
            Docks::bringForward(piecesDock);
            pieces->focusSearch();
        }
    });

    const QAction* skipsUndone = m_actions.find("skipUndone");
    record->setSkipsUndone(skipsUndone->isChecked());
    connect(skipsUndone, &QAction::toggled, record, &RecordPanel::setSkipsUndone);
    connect(record, &RecordPanel::said, &editor,
            [&editor](const QString& text) { editor.edit({order::Say{text}}); });
    connect(card, &PieceCard::traitsWanted, inspectorDock, [=] { Docks::bringForward(inspectorDock); });
    connect(module, &ModulePanel::pieceChosen, inspector, &InspectorPanel::showCatalogPiece);
    connect(module, &ModulePanel::pieceChosen, inspectorDock, &QWidget::raise);
    connect(module, &ModulePanel::setupChosen, m_opening, &OpenActions::openSetup);
    connect(module, &ModulePanel::slotActivated, m_editing, [this](const QString& gpid) {
        m_editing->addPiece(gpid, m_panes->active().view().camera().centre().toPoint());
    });
    connect(warnings, &WarningsPanel::countChanged, m_status, &StatusBar::setWarningCount);
    connect(m_status, &StatusBar::warningsRequested, this,
            [=] { warningsDock->setVisible(!warningsDock->isVisible()); });
    connect(&m_document, &Document::changed, this, [=, this](ChangeSet what) {
        if (what.testFlag(Change::Comparison) && m_document.comparison())
            Docks::bringForward(differencesDock);
    });
}

void MainWindow::buildTable(const Desktop& desktop)
{
    const auto submenuBefore = [](QMenu* menu, QAction* next, const QString& title) {
        auto* submenu = new QMenu(title, menu);
        menu->insertMenu(next, submenu);
        return submenu;
    };
    QAction* preferences = m_actions.find("modulePreferences");
    auto* windows = new TableWindows(
        m_desk, *m_docks, submenuBefore(m_gameMenu, preferences, tr("&Charts, Palettes and Lists")),
        submenuBefore(m_helpMenu, m_actions.find("findCommand"), tr("The Module's &Help")));
    auto* bar =
        new ModuleBar(m_desk, *windows, submenuBefore(m_gameMenu, preferences, tr("The &Module's Buttons")));
    auto* counters = new QuickCounters(m_desk, m_panelMenu);
    for (QToolBar* row : std::initializer_list<QToolBar*>{bar, counters}) {
        addToolBarBreak();
        addToolBar(row);
    }
    // A stored layout knows nothing of this game's buttons.
    connect(m_layouts, &Layouts::shown, bar, [this, bar, counters] {
        for (QToolBar* row : std::initializer_list<QToolBar*>{bar, counters}) {
            if (!toolBarBreak(row))
                insertToolBarBreak(row);
        }
        bar->refresh();
        counters->refresh();
    });
    m_gameMenu->addSeparator();
    new Sounds(m_desk, m_gameMenu, desktop);
    m_boardCommands->listenForKeys(*windows, *new KeyClaims(m_desk, *menuBar(), *windows));
}

} // namespace hexlens
