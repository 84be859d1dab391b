#pragma once

#include "core/piece/piece.h"

namespace hexlens {

/// The basic piece's image. Many modules leave that empty, and then it is the innermost layer's first.
QString frontImageOf(const Piece& piece);
/// The next image of the innermost layer, which on most counters is the back. Empty if there is none.
QString backImageOf(const Piece& piece);

} // namespace hexlens
