#pragma once

#include "core/vasl/boards/vasl_board.h"

namespace hexlens {

/// A board and where it lies, in the map's pixels.
struct BoardOnMap {
    VaslBoard::Pointer board;
    QPoint corner;
};

/// The same boards, each with the overlays of the others that hang over onto it. What a crop cuts off an
/// overlay stays cut off.
QList<VaslBoard::Pointer> withOverlaysAcrossSeams(const QList<BoardOnMap>& boards);

} // namespace hexlens
