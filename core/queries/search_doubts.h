#pragma once

#include "core/game/game_view.h"

namespace hexlens {

/// Why a typed search cannot mean what it says: a sentence for each name that no piece in view has.
QStringList doubtsAboutSearch(const QString& search, const GameView& view);

} // namespace hexlens
