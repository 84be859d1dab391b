#pragma once

#include "ui/window/replay_actions.h"

namespace hexlens {

/// Under the board of a log: the step's caption, the buttons, the slider and the speed.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar(const Desk& desk, ReplayActions& replay, QWidget* parent = nullptr);
};

} // namespace hexlens
