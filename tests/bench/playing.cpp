#include "tests/bench/measure.h"

namespace hexlens::bench {

void benchPlaying() {}

} // namespace hexlens::bench
