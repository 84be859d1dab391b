#pragma once

#include "core/game/command.h"

namespace hexlens {

/// Each trait's state, with the basic piece, stack or deck at the place where it is now.
QList<QByteArray> presentStates(const GameState& state, const Entity& entity);

command::Add addOf(const GameState& state, const Entity& entity, ChainForm form = ChainForm::Nested);
/// The commands that restore the roster, the properties, the boards, the turn and the notes.
QList<command::Command> restoringCommands(const GameState& state);

/// Gives the stacks that no file knows ids that are unused, in `others` too.
GameState withNamedStacks(GameState state, const Entities& others = {});
/// VASSAL's order: members before their container, and each map from the bottom up.
std::vector<const Entity*> inSavingOrder(const Entities& entities);

/// The text of a save that loads as this state. Stacks that no file knows get unused ids.
QByteArray saveText(GameState state, ChainForm form = ChainForm::Nested);

} // namespace hexlens
