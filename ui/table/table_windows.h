#pragma once

#include "core/module/module_windows.h"
#include "ui/window/desk.h"

class QDockWidget;

namespace hexlens {

class Docks;

/// The module's own charts, palettes, inventories, clocks, options and help, with the actions that open them.
class TableWindows : public QObject {
    Q_OBJECT

public:
    struct Opener {
        QAction* action;
        Key key{};
        QString text{}; ///< by which the module's menus name it
        bool isOnToolbar = true;
    };

    TableWindows(const Desk& desk, Docks& docks, QMenu* menu, QMenu* helpMenu);

    const QList<Opener>& openers() const { return m_openers; }
    QList<Key> keys() const;
    /// Whether something has the key.
    bool press(const Key& key);

    /// It lasts until another module is opened. Without an icon it is not on the toolbar.
    QAction* addOpener(const WindowButton& button, const char* icon, const std::function<void()>& run);
    QDockWidget* addDock(const WindowButton& button, const char* icon, bool floats,
                         const std::function<QWidget*()>& make);

signals:
    void changed();

private:
    void follow(ChangeSet what);
    void rebuild();
    void addWindow(const ModuleWindow& window);
    void addClocks();
    void addMapKeys();
    void addHelp(const HelpEntry& entry);

    Desk m_desk;
    Docks* m_docks;
    QMenu* m_menu;
    QMenu* m_helpMenu;
    Module::Pointer m_module;
    QObject* m_owner = nullptr; ///< of all that goes with the module
    QList<Opener> m_openers;
    QList<std::pair<Key, QDockWidget*>> m_ownDocks;
};

} // namespace hexlens
