#pragma once

#include "core/game/game_view.h"

namespace hexlens {

/// One piece in two views. A piece that came into view has no `was`, and one that left it no `is`.
struct PiecePair {
    const Entity* was;
    const Entity* is;
};

/// The pieces that may differ between two views, by their later id. A masked piece is paired only as an
/// onlooker could pair it, and never by its true id, or it could be followed through a shuffle.
std::vector<PiecePair> pairPieces(const GameView& before, const GameView& after, const QList<PieceId>& ids);

} // namespace hexlens
