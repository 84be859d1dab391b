#pragma once

#include "core/base/result.h"

#include <exception>

/// Running out of memory is the one failure that comes as an exception, from Qt and the standard library.
namespace hexlens {

Error outOfMemory();
/// Also knows the exception of a Qt Concurrent worker.
bool isOutOfMemory(const std::exception_ptr& exception);

/// The result of `work`, or an error about `place` if memory ran out.
template <typename Work>
std::invoke_result_t<Work> withinMemory(const QString& place, Work work)
{
    try {
        return work();
    } catch (...) {
        if (!isOutOfMemory(std::current_exception()))
            throw;
    }
    return fail(outOfMemory().in(place));
}

/// From now on, running out of memory where nothing catches it ends the program with a message and
/// the status 1.
void exitWithMessageWhenOutOfMemory();

} // namespace hexlens
