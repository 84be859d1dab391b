#pragma once

#include "core/render/picture.h"
#include "core/vasl/boards/vasl_board.h"

namespace hexlens {

/// A VASL board with its underlays, images and overlays, cropped, recoloured and turned, but
/// not magnified. A board that is missing gives a placeholder, and a spacer gives null.
Picture::Pointer boardPicture(const VaslBoard::Pointer& board);

} // namespace hexlens
