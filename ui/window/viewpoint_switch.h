#pragma once

#include "ui/window/desk.h"

#include <QToolButton>

namespace hexlens {

/// Says who is looking, and changes it. While it is the referee, a banner says so.
class ViewpointSwitch : public QToolButton {
    Q_OBJECT

public:
    ViewpointSwitch(const Desk& desk, QMenu* menu, Banner& refereeBanner);

private:
    void askForPassword();
    void askToReferee();
    void leaveRefereeView() const;
    void showViewpoint();

    Desk m_desk;
    Banner* m_banner;
    QAction* m_observer;
    QAction* m_player;
    QAction* m_referee;
};

} // namespace hexlens
