#pragma once

#include "ui/window/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace hexlens {

class EditActions;
class MapTabs;
class OpenActions;
class Recovery;
class ReplayActions;
class SaveActions;
class StatusBar;

/// Puts the board, the panels and the menus together. Each of those does its own work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    OpenActions& opening() const { return *m_opening; }
    Document& document() { return m_document; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Banner& addBanner(const char* name, Banner::Tone tone);
    void buildMenus();
    void buildCentre();
    void buildPanels();
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                          const QKeySequence& key);
    void showGame();
    void showTitle();

    Document m_document;
    Job m_task;
    QStackedWidget* m_pages;
    QWidget* m_banners;
    MapView* m_mapView;
    MapTabs* m_tabs;
    StatusBar* m_status;
    Workspace m_workspace;
    OpenActions* m_opening = nullptr;
    SaveActions* m_saving = nullptr;
    EditActions* m_editing = nullptr;
    ReplayActions* m_replay = nullptr;
    Recovery* m_recovery = nullptr;
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_gameMenu = nullptr;
    QMenu* m_toolsMenu = nullptr;
    QMenu* m_panelMenu = nullptr;
    QToolBar* m_toolBar;
    QToolBar* m_playBar = nullptr;
    QDockWidget* m_stepsDock = nullptr;
    QByteArray m_firstLayout;
    bool m_mayClose = false;
};

} // namespace hexlens
