#pragma once

#include "core/game/game_view.h"
#include "core/play/order.h"

namespace hexlens {

/// The moves that keep the pieces on the same spots of VASL's boards, when those are laid out anew. No pile
/// lands on another. `origins` has, for each board of `after`, its index in the view's layout, or -1.
QList<Order> movesWithBoards(const GameView& view, const MapDefinition& map, const BoardLayout& after,
                             const QList<qsizetype>& origins);

} // namespace hexlens
