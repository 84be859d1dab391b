#pragma once

#include "core/base/progress.h"
#include "core/base/workers.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace hexlens {

/// Runs one piece of work at a time off the UI thread. Starting another cancels the one before,
/// and drops its result.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override { abandon(); }

    /// `work` takes a `Progress` and must own all that it uses. `done` gets its result on the UI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Value = std::invoke_result_t<Work, const Progress&>;
        auto* watcher = new QFutureWatcher<Value>(this);
        watch(watcher);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, done = std::move(done)] {
            QFuture<Value> future = watcher->future();
            cancel();
            done(future.takeResult());
        });
        watcher->setFuture(QtConcurrent::run(workers(), [work = std::move(work)](QPromise<Value>& promise) {
            promise.setProgressRange(0, std::numeric_limits<int>::max());
            int reports = 0;
            promise.addResult(work(Progress([&](const QString& task, double share) {
                // Qt passes on only values that rise, so the share rides below a counter.
                promise.setProgressValueAndText(++reports * percentSteps + static_cast<int>(share * 100),
                                                task);
                return !promise.isCanceled();
            })));
        }));
    }

    bool isRunning() const { return m_watcher != nullptr; }
    void cancel();

signals:
    void runningChanged(bool isRunning);
    void progressed(const QString& task, int percent);

private:
    static constexpr int percentSteps = 101;

    void watch(QFutureWatcherBase* watcher);
    void abandon();

    QFutureWatcherBase* m_watcher = nullptr;
};

} // namespace hexlens
