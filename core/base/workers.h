#pragma once

#include <QThreadPool>

namespace hexlens {

/// The threads for all long work. Not Qt's global pool: the UI thread waits for that one to fill
/// and scale images, and so would wait for whatever else is in it.
QThreadPool* workers();

} // namespace hexlens
