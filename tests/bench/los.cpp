#include "tests/bench/measure.h"

namespace hexlens::bench {

void benchLos() {}

} // namespace hexlens::bench
