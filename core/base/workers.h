#pragma once

#include <QThreadPool>

namespace hexlens {

/// The threads for all long work. Not Qt's global pool: the UI thread waits for that one to fill
/// and scale images, and so would wait for whatever else is in it.
QThreadPool* workers();
/// The threads that help to paint a frame, and so must never be busy with anything long.
QThreadPool* painters();

/// Lets go of things on another thread, since freeing a large game takes a tenth of a second.
template <typename... Things>
void discardElsewhere(Things... things)
{
    workers()->start([bundle = std::make_shared<std::tuple<Things...>>(std::move(things)...)] {});
}

} // namespace hexlens
