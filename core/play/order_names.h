#pragma once

#include <QStringList>

namespace hexlens {

/// What an order's `do` may be.
QStringList orderNames();

} // namespace hexlens
