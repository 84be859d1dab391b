#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// Whether any number of players may hold it.
inline bool isSharedSide(const QString& side)
{
    return QStringList{u"Solitaire"_s, u"Solo"_s, u"Moderator"_s, u"Referee"_s}.contains(side);
}

/// The sides that nobody holds, and those that any number of players may.
inline QStringList freeSides(const GameState& state)
{
    QStringList sides = state.module->sides();
    sides.removeIf([&](const QString& side) {
        return !isSharedSide(side) && std::ranges::count(state.players, side, &Player::side) > 0;
    });
    return sides;
}

} // namespace hexlens
