#pragma once

#include "core/game/game_view.h"
#include "core/play/key.h"

namespace hexlens {

/// The keys on the keyboard to which the pieces and decks of a view, or the module's buttons, listen.
QList<Key> keysListenedTo(const GameView& view);

} // namespace hexlens
