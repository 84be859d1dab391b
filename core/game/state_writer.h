#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// Each trait's state, with the basic piece, stack or deck at the place where it is now.
QList<QByteArray> presentStates(const GameState& state, const Entity& entity);

QByteArray addCommand(const GameState& state, const Entity& entity, ChainForm form = ChainForm::Nested);

/// The text of a save that loads as this state. Stacks that no file knows get unused ids.
QByteArray saveText(GameState state, ChainForm form = ChainForm::Nested);

} // namespace hexlens
