#include "core/base/workers.h"

namespace hexlens {

QThreadPool* workers()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace hexlens
