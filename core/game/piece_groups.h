#pragma once

#include "core/game/piece_in_play.h"

#include <functional>

/// The groups of pieces that a formula can ask about. Pieces on no map are in none.
namespace hexlens::groups {

using Pieces = std::vector<const Entity*>;

/// Those whose place passes the test. The search is charged to the question's allowance.
Pieces placedWhere(const GameAsSeen& asSeen, const std::function<bool(const Place&)>& test);
Pieces onMap(const GameAsSeen& asSeen, std::optional<MapIndex> map);
/// Those on a map with this `LocationName` or `CurrentZone`.
Pieces atPlace(const GameAsSeen& asSeen, std::optional<MapIndex> map, const QString& property,
               const QString& name);

/// The piece's stack or deck, or else the piece alone.
Pieces stackOf(const PieceInPlay& piece);
/// The mat that the piece is or lies on, with its cargo.
Pieces matOf(const PieceInPlay& piece);
Pieces attachedTo(const PieceInPlay& piece, const QString& attachment);

} // namespace hexlens::groups
