#pragma once

#include "core/game/command.h"

/// The commands that change anything but pieces.
namespace hexlens {

void setBoards(GameState& state, const command::SetBoards& command, Diagnostics& diagnostics);
std::shared_ptr<const BoardLayout> layOutVaslBoards(const Module& module, const MapDefinition& map,
                                                    const QList<BoardChoice>& choices,
                                                    Diagnostics& diagnostics);
/// None if the module lacks it.
std::optional<PropertyIndex> propertyMeantBy(const Module& module, const command::SetProperty& command);
std::optional<qsizetype> turnTrackMeantBy(const Module& module, const command::SetTurn& command);
/// Whether it sets one of a deck's counts, which we work out ourselves.
bool isDeckCount(const Module& module, const command::SetProperty& command);
void setProperty(GameState& state, const command::SetProperty& command, Diagnostics& diagnostics);
void setTurn(GameState& state, const command::SetTurn& command, Diagnostics& diagnostics);
void setNote(GameState& state, const Note& note);
void seatPlayer(GameState& state, const Player& player);
void checkExtension(const Module& module, const command::UseExtension& used, Diagnostics& diagnostics);

/// Lays out the boards that the save did not name, and sets the turn track's properties.
void startGame(GameState& state, Diagnostics& diagnostics);

} // namespace hexlens
