#pragma once

#include "tests/cli/program.h"

namespace hexlens::test {

/// False off Linux, and under the sanitizers, which reserve terabytes of addresses.
bool canCapMemory();

/// Runs `hexlens-cli` in the program's folder as under `ulimit -v`, or without a cap where there can be none.
Run runCapped(const Program& program, const QString& arguments, int mebibytes = 2048);

} // namespace hexlens::test
