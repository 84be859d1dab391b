#pragma once

#include "ui/window/replay_actions.h"

#include <QDockWidget>

namespace hexlens {

/// Under the board of a log: the buttons, the slider and the speed. While the record is closed, the step's
/// caption too.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar(const Desk& desk, ReplayActions& replay, const QDockWidget& record);
};

} // namespace hexlens
