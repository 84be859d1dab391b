#pragma once

#include "core/play/automation/automation.h"

/// Pieces that come into the game and leave it.
namespace hexlens {

/// The piece of a definition, which is an Add command, or of the slot that a component path names.
std::optional<Piece> pieceFrom(Automation& play, const QString& definitionOrPath, const QString& gpid);
/// Adds it on no map.
Handle createPiece(Automation& play, const Piece& piece);
void removePiece(Automation& play, Handle piece);
/// Gives a piece the traits of the prototypes that a save left unexpanded in it. It keeps its id.
Handle withPrototypesExpanded(Automation& play, Handle piece);

/// Puts a piece into another's stack, with `index` members beneath it.
void stackWith(Automation& play, Handle piece, Handle other, qsizetype index);
/// The members of its stack or deck, or else the piece alone.
QList<Handle> pileOf(Automation& play, Handle piece);

/// Links each automatic attachment of the piece with all of the same name, both ways.
void attachAutomatically(Automation& play, Handle piece);
/// Sets dynamic properties from a list of `name:value`.
void setParameters(Automation& play, Handle piece, const Asker& sender, const QStringList& parameters);

} // namespace hexlens
