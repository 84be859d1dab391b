#pragma once

#include "core/expr/value.h"

#include <span>

namespace hexlens::expr {

/// `String.format` in an English locale: `%s %d %x %X %f %% %n`, the flags `-+0,`, width and precision.
Result<QString> formatString(QStringView format, std::span<const Value> values);

} // namespace hexlens::expr
