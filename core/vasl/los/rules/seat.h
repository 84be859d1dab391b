#pragma once

#include "core/vasl/los/rules/line_facts.h"

namespace hexlens::los::rules {

/// The hex or hexes in which a pixel is judged.
struct Seat {
    const Hex* hex = nullptr;
    const Hex* partner = nullptr; ///< the line runs along the side between the two
    bool isInEdgeRow = false;
    bool isAtSide = false;
    bool isAtPartnersSide = false;

    bool operator==(const Seat&) const = default;
};

/// For a pixel on the map.
Seat seatOf(const LineFacts& line, QPoint point);
/// Whether the line can run along a side of this hex.
bool mayBeShared(const LineFacts& line, const Hex& hex);

} // namespace hexlens::los::rules
