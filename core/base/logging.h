#pragma once

#include <QLoggingCategory>

/// For those who debug Hexlens: `QT_LOGGING_RULES="hexlens.*=true"` turns them on. They tell of the work and
/// not of the game, so a log that is passed on holds no secret and no password.
namespace hexlens {

Q_DECLARE_LOGGING_CATEGORY(logOpening)
Q_DECLARE_LOGGING_CATEGORY(logPlay)

} // namespace hexlens
