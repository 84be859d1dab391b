#pragma once

#include "ui/window/desk.h"

#include <QMainWindow>

namespace hexlens {

class DesignWorkspace;
class Docks;
class EditActions;
class Layouts;
class MapArrangement;
class NoticeLayer;
class OpenActions;
class Recovery;
class ReplayActions;
class SaveActions;
class StatusBar;
class BoardCommands;

/// Puts the board, the panels and the menus together. Each of those does its own work.
///
/// The parts get a `Desk`, through which they reach the `Document`, the `Editor`, the `MapPanes` and the
/// `ActionRegistry`. A feature with a folder of its own, such as `los`, also gets the `WindowParts`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Desktop& desktop = {});
    ~MainWindow() override;

    OpenActions& opening() const { return *m_opening; }
    Document& document() { return m_document; }
    MapPanes& panes() const { return *m_panes; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Banner& addBanner(const char* name, Banner::Tone tone);
    void buildMenus();
    void buildFileMenu();
    void buildToolBar(QWidget* viewpoint);
    void buildCentre();
    void buildPanels();
    void buildTable(const Desktop& desktop);
    void showGame();
    void showTitle();

    Document m_document;
    Job m_task;
    ActionRegistry m_actions;
    Identity m_identity;
    ModuleCatalog m_catalog{m_document};
    QWidget* m_board;
    QWidget* m_startPage = nullptr; ///< until the first game opens
    NoticeLayer* m_notices;
    Editor* m_editor; ///< made first, so that it has a new game's session before any other part is told
    MapPanes* m_panes;
    MapArrangement* m_arrangement;
    StatusBar* m_status;
    Desk m_desk;
    OpenActions* m_opening = nullptr;
    SaveActions* m_saving = nullptr;
    EditActions* m_editing = nullptr;
    ReplayActions* m_replay = nullptr;
    DesignWorkspace* m_design = nullptr;
    Recovery* m_recovery = nullptr;
    QMenu* m_fileMenu = nullptr;
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_gameMenu = nullptr;
    QMenu* m_toolsMenu = nullptr;
    QMenu* m_panelMenu = nullptr;
    QMenu* m_helpMenu = nullptr;
    QToolBar* m_toolBar;
    BoardCommands* m_boardCommands = nullptr;
    Layouts* m_layouts = nullptr;
    Docks* m_docks = nullptr;
    bool m_mayClose = false;
};

} // namespace hexlens
