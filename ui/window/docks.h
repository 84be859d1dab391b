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
    /// Where a panel lies until the user moves it.
    enum class Home : std::uint8_t { Right, Left, Floating };

    Docks(QMainWindow& window, ActionRegistry& actions, QMenu* menu);

    /// The panel starts hidden, as a tab on the right. With a key it gets an action in the menu, whose id is
    /// the panel's name; without one, a tool shows it.
    QDockWidget* add(const char* name, const QString& title, QWidget* panel, const QKeySequence& key);
    /// One of the open module's own windows.
    QDockWidget* addOfModule(const QString& name, QWidget* panel, Home home);
    void remove(QDockWidget* dock);
    QDockWidget* named(const char* name) const;
    /// Hides all panels, and puts them back where they were added.
    void gather();
    /// Below the panels' own entries.
    void addSwitches();
    /// Shows again the panels that "Board Only" has hidden.
    void bringBack();

    static void bringForward(QDockWidget* dock);
    /// Closes it if it is in sight, and else brings it forward.
    static void toggle(QDockWidget* dock);

private:
    QDockWidget* make(const QString& name, QWidget* panel, Home home);
    void putAway(QDockWidget* dock);
    void hideAll();
    void showTitleBars();

    QMainWindow* m_window;
    ActionRegistry* m_actions;
    QMenu* m_menu;
    QList<QDockWidget*> m_docks;
    QHash<const QDockWidget*, Home> m_homes;
    QAction* m_boardOnly = nullptr;
    QAction* m_keepsTitleBars = nullptr;
    QByteArray m_layoutBeforeHiding;
    QTimer m_settling;
};

} // namespace hexlens
