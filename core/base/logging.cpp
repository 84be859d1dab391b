#include "core/base/logging.h"

namespace hexlens {

Q_LOGGING_CATEGORY(logOpening, "hexlens.opening", QtWarningMsg)
Q_LOGGING_CATEGORY(logPlay, "hexlens.play", QtWarningMsg)

} // namespace hexlens
