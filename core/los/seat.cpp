#include "core/los/seat.h"

namespace hexlens::los {
namespace {

const Hex& hexJudging(const Sight& sight, QPoint point)
{
    if (sight.source.hex->reach.contains(point))
        return *sight.source.hex;
    if (sight.target.hex->reach.contains(point))
        return *sight.target.hex;
    return sight.map->hex(sight.map->lattice().ownerOf(point));
}

/// The other hex of the hexside along which the line runs.
const Hex* partnerOf(const Sight& sight, const Hex& hex, QPoint point)
{
    for (int side = 0; side < sideCount; ++side) {
        const Hex* neighbour = sight.map->neighbour(hex, side);
        if (neighbour != nullptr && neighbour->reach.contains(point) && !sight.isEndHex(neighbour))
            return neighbour;
    }
    const Hex* neighbour = sight.map->neighbour(hex, hex.nearestLocation(point));
    return sight.isEndHex(neighbour) ? nullptr : neighbour;
}

} // namespace

bool mayBeShared(const Sight& sight, const Hex& hex)
{
    return sight.isSpine() && !sight.isEndHex(&hex)
           && (sight.source.end->location.kind != LocationKind::Base
               || hex.rangeTo(*sight.source.hex) % 2 == 1);
}

Seat seatOf(const Sight& sight, QPoint point)
{
    const Hex& hex = hexJudging(sight, point);
    Seat seat{&hex, mayBeShared(sight, hex) ? partnerOf(sight, hex, point) : nullptr,
              point.y() == 0 || point.y() == sight.map->pixels().size().height() - 1};
    if (seat.partner != nullptr || seat.isInEdgeRow) {
        seat.isAtSide = !sight.isEndHex(&hex) && hex.reach.contains(point);
        seat.isAtPartnersSide = seat.partner != nullptr && seat.partner->reach.contains(point);
    }
    return seat;
}

} // namespace hexlens::los
