#pragma once

#include "core/base/result.h"

#include <QLocale>

namespace hexlens {

/// The language of a whole call. `arguments` are the program's, with the verb. A call whose results are for
/// programs gets the same English everywhere, so that a module's own translation stays out of them too.
Result<QLocale> localeOfCall(const QStringList& arguments);

} // namespace hexlens
