#pragma once

#include "core/expr/program.h"

namespace hexlens::expr {

/// What stands between the braces of `{…}`; empty if the text has no such form.
std::optional<QStringView> betweenBraces(QStringView text);

/// Parses an expression without its braces. A blank one gives empty text.
Result<Program> parseExpression(QStringView source);

} // namespace hexlens::expr
