#pragma once

#include "core/base/diagnostics.h"
#include "core/base/result.h"

namespace hexlens {

/// The logs of one game in a folder, in the order of their names, with 2 before 10. A file that is no log, or
/// is of another module than most, is left out with a warning. Fails if none is left.
Result<QStringList> logsIn(const QString& folder, bool allowsOtherModules, Diagnostics& diagnostics);

} // namespace hexlens
