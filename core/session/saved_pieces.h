#pragma once

#include "core/codec/chain.h"
#include "core/codec/save_file.h"
#include "core/game/game_state.h"

namespace hexlens {

/// The Add commands for the pieces, stacks and decks of `wanted`, to which `steps` have led from `start`. The
/// first step is the file's position. Untouched pieces keep their bytes, and those on a map that the module
/// lacks keep their places there.
QList<QByteArray> savedPieces(const GameState& start, const GameState& wanted, const QList<Step>& steps,
                              ChainForm form);

} // namespace hexlens
