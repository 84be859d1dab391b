// Qt is not built with ThreadSanitizer, which so cannot see that a task begins after it was started and
// ends before its future does. These stand in front of Qt's functions, and tell it just that. Two tasks
// stay unordered, and so do a task and the thread that goes on beside it.

#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <typename Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

void* taskStarts()
{
    static char token = 0;
    return &token;
}

} // namespace

void QThreadPool::start(QRunnable* runnable, int priority)
{
    __tsan_release(taskStarts());
    qtsOwn<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(this, runnable,
                                                                                       priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    auto* task = new std::function<void()>(std::move(functionToRun));
    QRunnable* runnable = QRunnable::create([this, task] {
        __tsan_acquire(taskStarts());
        (*task)();
        delete task;
        __tsan_release(this);
    });
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

/// Every task of Qt Concurrent asks this before its first item and after its last.
bool QFutureInterfaceBase::isCanceled() const
{
    __tsan_acquire(taskStarts());
    __tsan_release(d);
    return qtsOwn<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase10isCanceledEv")(this);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_acquire(d);
    __tsan_release(d);
    qtsOwn<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase14reportFinishedEv")(this);
}

void QFutureInterfaceBase::waitForFinished()
{
    qtsOwn<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase15waitForFinishedEv")(this);
    __tsan_acquire(d);
}

void QFutureInterfaceBase::waitForResult(int resultIndex)
{
    qtsOwn<void(QFutureInterfaceBase*, int)>("_ZN20QFutureInterfaceBase13waitForResultEi")(this, resultIndex);
    __tsan_acquire(d);
}

/// Whoever lets go last frees the results.
bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(d);
    const bool isStillHeld =
        qtsOwn<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv")(this);
    if (!isStillHeld)
        __tsan_acquire(d);
    return isStillHeld;
}
