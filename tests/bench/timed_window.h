#pragma once

#include "ui/main_window.h"

namespace hexlens::bench {

constexpr double frameMilliseconds = 1000.0 / 60;

/// The real window at 1920 × 1080, with a stopwatch on its thread. All times are wall milliseconds.
class TimedWindow : public MainWindow {
public:
    TimedWindow();

    MapView& board() const { return panes().active().view(); }

    /// Returns the longest time for which the window did not answer.
    double open(const QString& path);
    /// The same, from doing something until all that follows from it is done.
    double longestPause(const std::function<void()>& act);
    /// From doing something until the window has been painted again.
    static double frame(const std::function<void()>& act);

private:
    bool isIdle();
};

} // namespace hexlens::bench
