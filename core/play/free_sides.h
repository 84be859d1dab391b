#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// The sides that nobody holds, and those that any number of players may.
inline QStringList freeSides(const GameState& state)
{
    const QStringList shared{u"Solitaire"_s, u"Solo"_s, u"Moderator"_s, u"Referee"_s};
    QStringList sides = state.module->sides();
    sides.removeIf([&](const QString& side) {
        return !shared.contains(side) && std::ranges::count(state.players, side, &Player::side) > 0;
    });
    return sides;
}

} // namespace hexlens
