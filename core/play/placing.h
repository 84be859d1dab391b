#pragma once

#include "core/play/draft.h"

/// Taking pieces up, from the board or a deck, and putting them down: by hand and in play alike.
namespace hexlens {

/// The pieces that ids name. Naming a deck twice draws two cards.
Result<QList<Handle>> piecesToMove(Draft& draft, const QList<PieceId>& ids);
/// In the order in which they lie on their map.
QList<Handle> fromBottomUp(const Entities& entities, QList<Handle> pieces);
/// Fails if a deck that the pieces leave or enter is closed to the editor.
Result<void> checkMovable(const Draft& draft, const QList<Handle>& pieces, const Entity* toDeck);
bool mayUseDeck(const Viewer& player, const Entity& deck);
bool alwaysShuffles(const Entity& deck);
/// A card from a face-down deck comes masked by whoever draws it; any other comes face up.
void turnDrawnCard(Draft& draft, Handle card, const Entity& deck);

/// Fails unless the place is on a map that the editor may look at.
Result<void> checkPlace(const Draft& draft, const Place& place);
/// Moves a piece, a stack or a deck as it is. A Move would stack it with whatever lies there.
void shiftPile(Draft& draft, const Entity& pile, QPoint position);
/// Moves a piece onto whatever it joins at that very place, or else into a stack of its own.
void putDown(Draft& draft, Handle piece, const Place& place);

} // namespace hexlens
