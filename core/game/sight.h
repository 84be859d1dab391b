#pragma once

#include "core/game/game_state.h"

/// What a viewer may see of a true state, one map or entity at a time.
namespace hexlens {

bool mayLookAt(const Viewer& viewer, const MapDefinition& map);

struct QuestionMark {
    QString owner;
    QString image;
};

/// How the piece looks, if to this viewer it is one of VASL's concealed units or another player's "?"
/// counter.
std::optional<QuestionMark> questionMarkOf(const Piece& piece, const Viewer& viewer);
bool isMaskedFrom(const Viewer& viewer, const Entity& piece);
bool isUnseenBy(const Viewer& viewer, const GameState& truth, const Entity& entity);
/// VASSAL shows nobody a piece that is on no map, or one that a face-down deck has lost.
bool isLost(const Entities& entities, const Entity& piece);
/// Whether the viewer is shown the piece, stack or deck under its true id.
bool isOpenTo(const Viewer& viewer, const GameState& truth, const Entity& entity);

} // namespace hexlens
