#pragma once

#include <QJsonArray>
#include <QTemporaryDir>

/// Games of any size, written into a folder where their module is found. Each returns the file's path.
namespace hexlens::bench {

/// A log in which 300 pieces are dragged about. Each drag leaves an empty stack behind, as in VASSAL.
QString writeLogOfDrags(const QTemporaryDir& folder, int steps);
/// A log on a hex map, where "red" plays every even piece and every odd one is masked from him.
QString writeMaskedArmy(const QTemporaryDir& folder, int pieces, int steps);
/// Moves of his in such a game, by hand and in play.
QJsonArray marchOrders(int pieces, int count);
/// The set-up of Paths of Glory, with several of each piece. It needs the corpus.
QString writeManifoldPathsOfGlory(const QTemporaryDir& folder, int copies);
/// A VASL game with boards in rows of two. It needs the corpus.
QString writeManyBoards(const QTemporaryDir& folder, int boards);

} // namespace hexlens::bench
