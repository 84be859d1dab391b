#pragma once

#include "core/expr/program.h"

namespace hexlens::expr {

/// The program's value as text. Each name is looked up once, when it is first reached.
Result<QString> evaluateProgram(const Program& program, const Scope& scope);

} // namespace hexlens::expr
