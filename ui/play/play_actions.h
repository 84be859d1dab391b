#pragma once

#include "ui/window/desk.h"

class QMenu;
class QToolBar;

namespace hexlens {

class PlayBar;

/// The ways into play: the mode switch, taking and leaving a seat, and replying to a log.
///
/// Once the game is played, the `PlayBar` offers the module's buttons, and `BoardCommands` its menus and keys
/// on the map. Both hand their actions to the `Editor`.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(const Desk& desk, QMenu* menu, Banner& customCodeBanner);

    PlayBar* bar() const { return m_bar; }
    void addModeSwitch(QToolBar& toolBar) const;

private:
    void reply();
    void showStatus();
    void warnOfCustomCode();

    Desk m_desk;
    Banner* m_banner;
    QAction* m_reply;
    QAction* m_join;
    QAction* m_leave;
    QAction* m_play;
    QAction* m_byHand;
    PlayBar* m_bar;
    bool m_hasWarned = false;
};

} // namespace hexlens
