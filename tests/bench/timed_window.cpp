#include "tests/bench/timed_window.h"

#include "core/base/workers.h"
#include "tests/bench/measure.h"
#include "ui/window/open_actions.h"

#include <QDeadlineTimer>

namespace hexlens::bench {

TimedWindow::TimedWindow()
{
    resize(1920, 1080);
    show();
    QCoreApplication::processEvents();
}

double TimedWindow::open(const QString& path)
{
    return longestPause([&] { opening().open({path}, {}, u"0"_s); });
}

bool TimedWindow::isIdle()
{
    return document().isOpen() && board().isComplete() && workers()->activeThreadCount() == 0;
}

double TimedWindow::longestPause(const std::function<void()>& act)
{
    using namespace std::chrono_literals;
    constexpr auto panelsFillIn = 600ms;
    double longest = wallMilliseconds(act);
    const QDeadlineTimer patience(5min);
    for (QDeadlineTimer quiet(panelsFillIn); !quiet.hasExpired(); QThread::msleep(1)) {
        longest = std::max(longest, frame([] {}));
        if (!isIdle())
            quiet.setRemainingTime(panelsFillIn);
        if (patience.hasExpired())
            qFatal("the window did not settle");
    }
    return longest;
}

double TimedWindow::frame(const std::function<void()>& act)
{
    return wallMilliseconds([&] {
        act();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    });
}

} // namespace hexlens::bench
