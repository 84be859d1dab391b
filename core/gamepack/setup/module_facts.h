#pragma once

#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens::pack {

/// The parts of `module.json` that need no files: sides, maps and grids, turn tracks, dice, decks,
/// properties and scenarios. `start` is the module's starting position.
QJsonObject moduleFacts(const GameState& start);

/// The names that the module's turn tracks give their steps, in order.
QStringList phaseNamesOf(const Module& module);

} // namespace hexlens::pack
