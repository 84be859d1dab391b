#pragma once

#include "core/game/game.h"

namespace hexlens {

/// The text of a save of one step, made from the opened file by replacing only the commands whose
/// subject has changed since. What we do not understand stays where it was.
QByteArray patchedSaveText(const Game& game, qsizetype step, ChainForm form);

} // namespace hexlens
