#pragma once

#include "core/game/game.h"
#include "ui/window/action_registry.h"
#include "ui/window/desk.h"

#include <QPointer>

class QMainWindow;

namespace hexlens {

class Design;
class DesignCommands;
class DesignPage;
class DesignSaving;
class OpenActions;

/// Gives the window over to a module's design, with menus of its own, and gives it back to the game as it
/// was. The design and its history stay while a game is tried or played.
class DesignWorkspace : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;
    /// Runs its argument once the open game may be closed.
    using Guard = std::function<void(const Then&)>;

    DesignWorkspace(const Desk& desk, QMainWindow& window, OpenActions& opening, Guard gameGuard);

    bool isShown() const { return m_isShown; }
    /// Of the module's file.
    QString fileName() const;
    bool hasUnsavedEdits() const;
    void leave();
    void whenSafeToClose(const Then& then);
    /// A game that was only tried is given up without a question, unless it has been saved.
    void keepTriedGame() { m_tried.reset(); }
    /// False if they are for the window to open.
    bool takeFiles(const QStringList& paths);

signals:
    void statusChanged();

private:
    void enter();
    void newModule();
    void open(const QString& path, bool isNew);
    void adopt(const Design& design);
    void buildMenus();
    void buildModeButtons();
    void show();
    void tryIt();
    void start(const Module::Pointer& module, const QString& setUp);

    Desk m_desk;
    QMainWindow* m_window;
    OpenActions* m_opening;
    Guard m_gameGuard;
    QPointer<DesignPage> m_page;
    DesignSaving* m_saving = nullptr;
    DesignCommands* m_commands = nullptr;
    ActionRegistry m_actions; ///< of the page's own menus
    QList<QAction*> m_menus;
    bool m_isShown = false;
    QByteArray m_gameLayout;
    QList<QPointer<QWidget>> m_hiddenParts;
    QList<QAction*> m_hiddenMenus;
    std::weak_ptr<const Module> m_tried;
};

} // namespace hexlens
