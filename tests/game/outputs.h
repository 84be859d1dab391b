#pragma once

#include "tests/support/games.h"

namespace hexlens::test {

/// All that the reports and the scenes tell this viewer of a game's last step, one thing a line.
QStringList everythingShown(const Game& game, const Viewpoint& viewpoint);

/// Every map in view, small.
QList<QImage> picturesShown(const Game& game, const Viewpoint& viewpoint);

} // namespace hexlens::test
