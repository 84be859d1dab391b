#pragma once

#include "ui/window/workspace.h"

#include <QToolButton>

namespace hexlens {

/// Says who is looking, and changes it. While it is the referee, a banner says so.
class ViewpointSwitch : public QToolButton {
    Q_OBJECT

public:
    ViewpointSwitch(const Workspace& workspace, QMenu* menu, Banner& refereeBanner);

private:
    void askForPassword();
    void askToReferee();
    void leaveRefereeView() const;
    void showViewpoint();

    Workspace m_workspace;
    Banner* m_banner;
    QAction* m_observer;
    QAction* m_player;
    QAction* m_referee;
};

} // namespace hexlens
