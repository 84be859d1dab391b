#pragma once

#include "core/queries/changes.h"

/// Changes in a player's words.
namespace hexlens {

/// What happened to a piece, apart from moving: "flips to Reduced", "turns to 60°".
QStringList deedsBetween(const PieceInPlay& before, const PieceInPlay& after);

/// Whether a mask came off, or the piece is no longer invisible.
bool isRevealed(const PieceInPlay& before, const PieceInPlay& after);

/// In place of a player's side.
QString withoutSide();

QString describe(const PieceChange& change);
QString describe(const OtherChange& change);

/// One sentence for each thing that happened. Pieces that do the same share one.
QStringList sentencesOf(const Changes& changes);

} // namespace hexlens
