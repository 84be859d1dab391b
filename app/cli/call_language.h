#pragma once

#include "core/base/result.h"

#include <QLocale>

namespace hexlens {

/// The language of a whole call. `arguments` are the program's, with the verb. A call whose results are for
/// programs gets the same English everywhere, so that a module's own translation stays out of them too.
/// So does one that prints into a pipe or a file, unless it names a language: a script may be reading.
Result<QLocale> localeOfCall(const QStringList& arguments, bool printsToTerminal);

} // namespace hexlens
