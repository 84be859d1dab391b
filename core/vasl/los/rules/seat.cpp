#include "core/vasl/los/rules/seat.h"

namespace hexlens::los::rules {
namespace {

const Hex& hexJudging(const LineFacts& line, QPoint point)
{
    if (line.source.hex->reach.contains(point))
        return *line.source.hex;
    if (line.target.hex->reach.contains(point))
        return *line.target.hex;
    return line.map->hex(line.field->map().lattice().ownerOf(point));
}

/// The other hex of the hexside along which the line runs.
const Hex* partnerOf(const LineFacts& line, const Hex& hex, QPoint point)
{
    for (int side = 0; side < sideCount; ++side) {
        const Hex* neighbour = line.map->neighbour(hex, side);
        if (neighbour != nullptr && neighbour->reach.contains(point) && !line.isEndHex(neighbour))
            return neighbour;
    }
    const Hex* neighbour = line.map->neighbour(hex, hex.nearestLocation(point));
    return line.isEndHex(neighbour) ? nullptr : neighbour;
}

} // namespace

bool mayBeShared(const LineFacts& line, const Hex& hex)
{
    return line.isSpine() && !line.isEndHex(&hex)
           && (line.source.end->location.kind != LocationKind::Base
               || hex.rangeTo(*line.source.hex) % 2 == 1);
}

Seat seatOf(const LineFacts& line, QPoint point)
{
    const Hex& hex = hexJudging(line, point);
    Seat seat{&hex, mayBeShared(line, hex) ? partnerOf(line, hex, point) : nullptr,
              point.y() == 0 || point.y() == line.field->map().pixels().size().height() - 1};
    if (seat.partner != nullptr || seat.isInEdgeRow) {
        seat.isAtSide = !line.isEndHex(&hex) && hex.reach.contains(point);
        seat.isAtPartnersSide = seat.partner != nullptr && seat.partner->reach.contains(point);
    }
    return seat;
}

} // namespace hexlens::los::rules
