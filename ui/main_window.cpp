#include "ui/main_window.h"

#include "ui/document/preferences.h"
#include "ui/play/board_commands.h"
#include "ui/play/play_actions.h"
#include "ui/play/play_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/start_page.h"
#include "ui/window/docks.h"
#include "ui/window/edit_actions.h"
#include "ui/window/export_actions.h"
#include "ui/window/help_actions.h"
#include "ui/window/language_menu.h"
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

namespace hexlens {
namespace {

constexpr auto geometryKey = "window/geometry"_L1;
constexpr auto layoutKey = "window/layout"_L1;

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

MainWindow::MainWindow()
    : m_board(new QWidget),
      m_banners(new QWidget),
      m_editor(new Editor(m_document, this)),
      m_panes(new MapPanes(m_document)),
      m_status(new StatusBar(*m_panes, m_task)),
      m_desk{this,       &m_document, m_editor, m_panes,
             &m_actions, nullptr,     &m_task,  [this](const QString& text) { m_status->tell(text); }},
      m_toolBar(addToolBar(tr("Toolbar")))
{
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setStatusBar(m_status);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    tightColumn(m_banners);
    m_desk.notice = &addBanner("notice", Banner::Tone::Notice);
    buildMenus();
    buildCentre();
    buildPanels();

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
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock;
    delete takeCentralWidget();
}

Banner& MainWindow::addBanner(const char* name, Banner::Tone tone)
{
    auto* banner = new Banner(name, tone, m_banners);
    m_banners->layout()->addWidget(banner);
    return *banner;
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_opening = new OpenActions(
        m_desk, file, [this](const std::function<void()>& then) { m_saving->whenSafeToClose(then); });
    file->addSeparator();
    m_saving = new SaveActions(m_desk, file, addBanner("recording", Banner::Tone::Notice));
    file->addSeparator();
    new ExportActions(m_desk, file);
    file->addSeparator();
    m_actions.add(file, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, this, [this] { close(); });
    connect(m_opening, &OpenActions::opened, m_saving, &SaveActions::startWith);
    connect(m_opening, &OpenActions::opened, this, &MainWindow::showGame);
    connect(m_saving, &SaveActions::statusChanged, this, &MainWindow::showTitle);
    m_recovery = new Recovery(m_desk, *m_saving, *m_opening, addBanner("recovery", Banner::Tone::Notice));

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
    new ViewActions(m_desk, m_viewMenu);
    m_viewMenu->addSeparator();
    auto* viewpoint = new ViewpointSwitch(m_desk, m_viewMenu->addMenu(tr("&Look as")),
                                          addBanner("referee", Banner::Tone::Alarm));
    m_panelMenu = m_viewMenu->addMenu(tr("&Panels"));
    addThemeActions(m_actions, m_viewMenu->addMenu(tr("T&heme")));
    addLanguageMenu(m_viewMenu, m_desk);
    m_replay = new ReplayActions(m_desk, menuBar()->addMenu(tr("&Replay")));
    QMenu* piece = menuBar()->addMenu(tr("&Piece"));
    m_gameMenu = menuBar()->addMenu(tr("&Game"));
    const auto* playing = new PlayActions(m_desk, m_gameMenu, addBanner("customCode", Banner::Tone::Notice));
    m_playBar = playing->bar();
    addToolBarBreak();
    addToolBar(m_playBar);
    m_editing = new EditActions(m_desk, piece, m_gameMenu);
    new BoardCommands(m_desk, piece);
    m_toolsMenu = menuBar()->addMenu(tr("&Tools"));
    new ToolActions(m_desk, m_toolsMenu);
    addHelpActions(m_actions, menuBar()->addMenu(tr("&Help")), this, m_document);
    buildToolBar(viewpoint, *playing);
}

void MainWindow::buildToolBar(QWidget* viewpoint, const PlayActions& playing)
{
    m_toolBar->setObjectName("toolBar"_L1);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({22, 22});
    m_toolBar->addActions(m_actions.find({"open", "save", "exportPicture", "undo", "redo"}));
    m_toolBar->addSeparator();
    m_toolBar->addActions(
        m_actions.find({"zoomOut", "zoomIn", "zoomFit", "goToPlace", "showGrid", "showNames"}));
    m_toolBar->addSeparator();
    addLabelledButton(*m_toolBar, m_actions.find("findCommand"));
    m_toolBar->addSeparator();
    m_toolBar->addWidget(viewpoint);
    playing.addModeSwitch(*m_toolBar);
}

void MainWindow::buildCentre()
{
    auto* start = new StartPage(m_actions.find({"open", "newGame", "openSample", "openSampleLog"}));
    connect(start, &StartPage::fileChosen, m_opening,
            [this](const QString& path) { m_opening->openPaths({path}); });
    QVBoxLayout* column = tightColumn(m_board);
    column->addWidget(m_panes, 1);
    column->addWidget(new ReplayBar(m_desk, *m_replay));
    m_board->hide();
    m_startPage = start;

    setCentralWidget(new QWidget);
    QVBoxLayout* centre = tightColumn(centralWidget());
    centre->addWidget(m_banners);
    centre->addWidget(start, 1);
    centre->addWidget(m_board, 1);
}

void MainWindow::showGame()
{
    if (QWidget* start = std::exchange(m_startPage, nullptr)) {
        start->hide();
        start->deleteLater();
        m_board->show();
        m_toolBar->show();
        m_panelMenu->setEnabled(true);
        if (!restoreState(Preferences().value(layoutKey).toByteArray()))
            arrangePanels();
        // A stored layout may be older than the bar, and knows nothing of this game's buttons.
        insertToolBarBreak(m_playBar);
        m_playBar->showIfNeeded();
    }
    m_docks->bringBack();
    const Game::Kind kind = m_document.game()->kind;
    m_docks->named("stepsDock")->setVisible(kind == Game::Kind::Log);
    if (kind == Game::Kind::Module)
        Docks::bringForward(m_docks->named("moduleDock"));
    else
        m_docks->named("piecesDock")->raise();
    m_panes->active().view().setFocus();
}

void MainWindow::showTitle()
{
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
        m_saving->whenSafeToClose([this] {
            m_mayClose = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(m_mayClose);
    if (!m_mayClose)
        return;
    m_recovery->discard();
    m_docks->bringBack();
    Preferences preferences;
    preferences.setValue(geometryKey, saveGeometry());
    if (m_document.isOpen())
        preferences.setValue(layoutKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_opening->openPaths(droppedPaths(*event->mimeData()));
}

} // namespace hexlens
