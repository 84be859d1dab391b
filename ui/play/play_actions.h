#pragma once

#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// The three workspaces, beginning a turn, and taking or leaving a seat.
///
/// In play, the `ModuleBar` offers the module's buttons, and `BoardCommands` its menus and keys on the map.
/// Both hand their actions to the `Editor`.
class PlayActions : public QObject {
    Q_OBJECT

public:
    PlayActions(const Desk& desk, QMenu* viewMenu, QMenu* gameMenu, Banner& customCodeBanner);

private:
    void beginTurn();
    void offerToChange();
    void showStatus();
    void warnOfCustomCode();

    Desk m_desk;
    Banner* m_banner;
    std::array<QAction*, 3> m_workspaces;
    QAction* m_yourTurn;
    QAction* m_join;
    QAction* m_leave;
    bool m_hasChosenSeat = false; ///< in this game, and be it none
    bool m_hasWarned = false;
};

} // namespace hexlens
