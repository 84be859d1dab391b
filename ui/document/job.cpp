#include "ui/document/job.h"

namespace hexlens {

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit runningChanged(false);
}

void Job::abandon()
{
    if (QFutureWatcherBase* watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        if (!watcher->isFinished())
            watcher->cancel();
        watcher->deleteLater();
    }
}

void Job::watch(QFutureWatcherBase* watcher)
{
    abandon();
    m_watcher = watcher;
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this, watcher](int value) { emit progressed(watcher->progressText(), value % percentSteps); });
    emit runningChanged(true);
}

} // namespace hexlens
