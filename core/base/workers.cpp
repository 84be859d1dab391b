#include "core/base/workers.h"

#include <QCoreApplication>

namespace hexlens {

QThreadPool* workers()
{
    static QThreadPool* const pool = [] {
        static QThreadPool threads;
        // They hold fonts, which go with the application.
        qAddPostRoutine([] { threads.waitForDone(); });
        return &threads;
    }();
    return pool;
}

QThreadPool* painters()
{
    static QThreadPool* const pool = [] {
        static QThreadPool threads;
        qAddPostRoutine([] { threads.waitForDone(); });
        return &threads;
    }();
    return pool;
}

} // namespace hexlens
