#pragma once

#include <QDockWidget>
#include <QTimer>

class QMainWindow;
class QMenu;

namespace hexlens {

class ActionRegistry;

/// Holds the window's panels: their entries in the menu, their title bars, and clearing them out of the way.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, ActionRegistry& actions, QMenu* menu);

    /// The panel starts hidden, as a tab on the right. With a key it gets an action in the menu, whose id is
    /// the panel's name; without one, a tool shows it.
    QDockWidget* add(const char* name, const QString& title, QWidget* panel, const QKeySequence& key);
    QDockWidget* named(const char* name) const;
    /// Puts all panels back where `add` put them.
    void gather();
    /// Below the panels' own entries.
    void addSwitches();
    /// Shows again the panels that "Board Only" has hidden.
    void bringBack();

    static void bringForward(QDockWidget* dock);

private:
    void putAway(QDockWidget* dock);
    void hideAll();
    void showTitleBars();

    QMainWindow* m_window;
    ActionRegistry* m_actions;
    QMenu* m_menu;
    QList<QDockWidget*> m_docks;
    QAction* m_boardOnly = nullptr;
    QAction* m_keepsTitleBars = nullptr;
    QByteArray m_layoutBeforeHiding;
    QTimer m_settling;
};

} // namespace hexlens
