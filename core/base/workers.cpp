#include "core/base/workers.h"

#include <QCoreApplication>

namespace hexlens {
namespace {

enum class PoolUse : std::uint8_t { LongWork, Painting };

template <PoolUse>
QThreadPool* poolFor()
{
    static QThreadPool* const pool = [] {
        static QThreadPool threads;
        // They hold fonts, which go with the application.
        qAddPostRoutine([] { threads.waitForDone(); });
        return &threads;
    }();
    return pool;
}

} // namespace

QThreadPool* workers()
{
    return poolFor<PoolUse::LongWork>();
}

QThreadPool* painters()
{
    return poolFor<PoolUse::Painting>();
}

} // namespace hexlens
