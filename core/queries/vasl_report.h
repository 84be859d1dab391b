#pragma once

#include "core/game/game_view.h"

namespace hexlens {

/// A board's name and what was done to it, such as `04 (reversed; I to Y; NoGrain; x1 on R9)`.
QString describeBoard(const PlacedBoard& placed);

/// VASL's scenario information and artillery, as titles and values. Empty for other games.
QList<std::pair<QString, QString>> scenarioFacts(const GameView& view);

} // namespace hexlens
