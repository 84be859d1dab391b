#pragma once

#include "core/base/result.h"

#include <optional>

namespace hexlens::expr {

/// A Java regular expression in PCRE's syntax, safe to put inside a group. Empty if it is plainly
/// malformed, and an error if it uses something that PCRE would read differently.
Result<std::optional<QString>> toPcre(QStringView javaPattern);

} // namespace hexlens::expr
