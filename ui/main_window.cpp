#include "ui/main_window.h"

#include "ui/design/design_workspace.h"
#include "ui/document/preferences.h"
#include "ui/play/board_commands.h"
#include "ui/play/play_actions.h"
#include "ui/start/game_noter.h"
#include "ui/start/start_page.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice_layer.h"
#include "ui/window/docks.h"
#include "ui/window/edit_actions.h"
#include "ui/window/export_actions.h"
#include "ui/window/help_actions.h"
#include "ui/window/language_menu.h"
#include "ui/window/layouts.h"
#include "ui/window/open_actions.h"
#include "ui/window/recovery.h"
#include "ui/window/replay_bar.h"
#include "ui/window/status_bar.h"
#include "ui/window/themes.h"
#include "ui/window/tool_actions.h"
#include "ui/window/view_actions.h"
#include "ui/window/viewpoint_switch.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

namespace hexlens {
namespace {

constexpr auto geometryKey = "window/geometry"_L1;

QStringList droppedPaths(const QMimeData& dropped)
{
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Desktop& desktop)
    : m_identity(desktop),
      m_board(new QWidget),
      m_notices(new NoticeLayer(new QWidget(this))),
      m_editor(new Editor(m_document, this)),
      m_panes(new MapPanes(m_document)),
      m_arrangement(new MapArrangement(*m_panes, *m_editor)),
      m_status(new StatusBar(*m_panes, m_task)),
      m_desk{this,       &m_document,
             m_editor,   m_panes,
             &m_actions, nullptr,
             &m_task,    &m_identity,
             &m_catalog, [this](const QString& text) { m_status->tell(text); }},
      m_toolBar(addToolBar(tr("Toolbar")))
{
    setCentralWidget(m_notices->parentWidget());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setStatusBar(m_status);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_desk.notice = &addBanner("notice", Banner::Tone::Notice);
    m_editor->setDrawnPiles([this] { return m_panes->drawnPiles(); });
    buildMenus();
    buildPanels();
    buildTable(desktop);
    buildCentre();
    connect(&m_identity, &Identity::recalled, this, [this] {
        if (m_document.isOpen() && !m_document.viewpoint().password)
            m_document.setViewpoint({m_identity.password(), m_document.viewpoint().isReferee});
    });
    connect(&m_identity, &Identity::couldNotKeep, this, [this] {
        m_status->tell(tr(
            "The system's keyring did not take your password, so it will be asked for once at each start."));
    });

    // The start page has the window to itself.
    m_toolBar->hide();
    m_panelMenu->setEnabled(false);
    if (!restoreGeometry(Preferences().value(geometryKey).toByteArray()))
        resize((screen()->availableSize() - QSize(8, 40)).boundedTo({1680, 1050}));
    showTitle();
}

MainWindow::~MainWindow()
{
    // The parts refer to the document, which as a member would otherwise go first.
    m_editor->undoStack().disconnect();
    m_document.disconnect();
    m_panes->disconnect();
    m_task.disconnect();
    m_design->disconnect();
    m_editor->disconnect();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock;
    delete takeCentralWidget();
}

Banner& MainWindow::addBanner(const char* name, Banner::Tone tone)
{
    auto* banner = new Banner(name, tone, m_notices);
    m_notices->add(banner);
    return *banner;
}

void MainWindow::buildFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_fileMenu = file;
    m_opening = new OpenActions(
        m_desk, file, [this](const std::function<void()>& then) { m_saving->whenSafeToClose(then); });
    file->addSeparator();
    m_saving = new SaveActions(m_desk, file);
    file->addSeparator();
    new ExportActions(m_desk, file);
    file->addSeparator();
    m_actions.add(file, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, this, [this] { close(); });
    connect(m_opening, &OpenActions::opened, m_saving, &SaveActions::startWith);
    connect(m_opening, &OpenActions::opened, this, &MainWindow::showGame);
    connect(m_saving, &SaveActions::statusChanged, this, &MainWindow::showTitle);
    m_recovery = new Recovery(m_desk, *m_saving, *m_opening, addBanner("recovery", Banner::Tone::Notice));
    auto* noter = new GameNoter(m_desk);
    connect(m_opening, &OpenActions::opened, noter, &GameNoter::noteOpened);
    connect(m_saving, &SaveActions::written, noter, &GameNoter::noteWritten);
}

void MainWindow::buildMenus()
{
    buildFileMenu();
    m_editMenu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_actions.add("undo", m_editor->undoStack().createUndoAction(this, tr("&Undo")));
    QAction* redo = m_actions.add("redo", m_editor->undoStack().createRedoAction(this, tr("&Redo")));
    undo->setShortcut(QKeySequence::Undo); // only the first: on Windows, Alt+Backspace is another
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(themedIcon("undo"));
    redo->setIcon(themedIcon("redo"));
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();

    m_viewMenu = menuBar()->addMenu(tr("&View"));
    QMenu* replay = menuBar()->addMenu(tr("&Replay"));
    QMenu* piece = menuBar()->addMenu(tr("&Piece"));
    m_gameMenu = menuBar()->addMenu(tr("&Game"));
    new PlayActions(m_desk, m_viewMenu, m_gameMenu, addBanner("customCode", Banner::Tone::Notice));
    new ViewActions(m_desk, m_viewMenu, *m_arrangement);
    m_viewMenu->addSeparator();
    auto* viewpoint = new ViewpointSwitch(m_desk, m_viewMenu->addMenu(tr("&Look as")),
                                          addBanner("referee", Banner::Tone::Alarm));
    m_panelMenu = m_viewMenu->addMenu(tr("&Panels"));
    addThemeActions(m_actions, m_viewMenu->addMenu(tr("T&heme")));
    addLanguageMenu(m_viewMenu, m_desk);
    m_replay = new ReplayActions(m_desk, replay);
    m_gameMenu->addSeparator();
    m_editing = new EditActions(m_desk, piece, m_gameMenu);
    m_boardCommands = new BoardCommands(m_desk, piece);
    m_toolsMenu = menuBar()->addMenu(tr("&Tools"));
    new ToolActions(m_desk, m_toolsMenu);
    m_helpMenu = menuBar()->addMenu(tr("&Help"));
    addHelpActions(m_actions, m_helpMenu, this, m_document);
    m_design = new DesignWorkspace(m_desk, *this, *m_opening, [this](const std::function<void()>& then) {
        m_saving->whenSafeToClose(then);
    });
    connect(m_design, &DesignWorkspace::statusChanged, this, &MainWindow::showTitle);
    connect(m_design, &DesignWorkspace::statusChanged, m_status,
            [this] { m_status->setTellsOfGame(!m_design->isShown()); });
    connect(m_saving, &SaveActions::written, m_design, &DesignWorkspace::keepTriedGame);
    buildToolBar(viewpoint);
}

void MainWindow::buildToolBar(QWidget* viewpoint)
{
    m_toolBar->setObjectName("toolBar"_L1);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->layout()->setContentsMargins(2, 0, 2, 0);
    for (QAction* workspace : m_actions.find({"reviewMode", "playMode", "handMode", "designMode"}))
        addLabelledButton(*m_toolBar, workspace);
    m_toolBar->addSeparator();
    m_toolBar->addActions(m_actions.find({"open", "save", "undo", "redo"}));
    m_toolBar->addSeparator();
    m_toolBar->addActions(
        m_actions.find({"zoomOut", "zoomIn", "zoomFit", "goToPlace", "showGrid", "showNames"}));
    m_toolBar->addSeparator();
    addLabelledButton(*m_toolBar, m_actions.find("findCommand"));

    QLabel* hint = plainLabel(tr("The module's automation is off."));
    hint->setObjectName("handHint"_L1);
    hint->setIndent(6);
    hint->setForegroundRole(QPalette::PlaceholderText);
    m_toolBar->addWidget(steadyHolder(hint));
    hint->hide();
    connect(m_actions.find("handMode"), &QAction::toggled, hint, &QWidget::setVisible);

    m_toolBar->addWidget(viewpoint);
    QFont bold = font();
    bold.setBold(true);
    for (QAction* action : m_actions.find({"reply", "finishTurn"})) {
        addLabelledButton(*m_toolBar, action);
        auto* button = qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action));
        button->setAutoRaise(false);
        button->setFont(bold);
    }
}

void MainWindow::buildCentre()
{
    auto* start =
        new StartPage(m_actions.find({"open", "newGame", "newModule"}),
                      m_actions.find({"openSample", "openSampleLog", "editSample", "sightInSample"}));
    connect(start, &StartPage::fileChosen, m_opening,
            [this](const QString& path) { m_opening->openPaths({path}); });
    QVBoxLayout* column = tightColumn(m_board);
    column->addWidget(m_panes, 1);
    column->addWidget(new ReplayBar(m_desk, *m_replay, *m_docks->named("stepsDock")));
    m_board->hide();
    m_startPage = start;

    QVBoxLayout* centre = tightColumn(centralWidget());
    centre->addWidget(start, 1);
    centre->addWidget(m_board, 1);
    m_notices->raise();
}

void MainWindow::showGame()
{
    if (QWidget* start = std::exchange(m_startPage, nullptr)) {
        start->hide();
        start->deleteLater();
        m_board->show();
        m_toolBar->show();
        m_panelMenu->setEnabled(true);
    }
    m_layouts->show();
    if (m_document.game()->kind == Game::Kind::Module)
        Docks::bringForward(m_docks->named("moduleDock"));
    m_panes->board().view().setFocus();
}

void MainWindow::showTitle()
{
    if (m_design != nullptr && m_design->isShown()) {
        setWindowTitle(tr("%1 – Design").arg(m_design->fileName().replace("[*]"_L1, "[*][*]"_L1) + "[*]"_L1)
                       + u" – Hexlens"_s);
        setWindowModified(m_design->hasUnsavedEdits());
        return;
    }
    const Module& opened = *m_document.game()->module;
    const QString module = opened.glossary().component(opened.name());
    const QString name = m_saving->fileName().replace("[*]"_L1, "[*][*]"_L1) + "[*]"_L1;
    setWindowTitle(m_document.isOpen()
                       ? u"%1 – %2"_s.arg(name, module.isEmpty() ? u"Hexlens"_s : module + u" – Hexlens"_s)
                       : u"Hexlens[*]"_s);
    setWindowModified(m_saving->hasUnsavedEdits());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayClose) {
        m_design->whenSafeToClose([this] {
            m_saving->whenSafeToClose([this] {
                m_mayClose = true;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
        });
    }
    event->setAccepted(m_mayClose);
    if (!m_mayClose)
        return;
    m_design->leave();
    m_recovery->discard();
    m_layouts->store();
    m_arrangement->store();
    Preferences().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    if (const QStringList paths = droppedPaths(*event->mimeData()); !m_design->takeFiles(paths))
        m_opening->openPaths(paths);
}

} // namespace hexlens
