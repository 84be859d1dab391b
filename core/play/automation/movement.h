#pragma once

#include "core/play/automation/automation.h"

/// What goes with every move in play, by hand or by a trait.
namespace hexlens {

enum class Moved : std::uint8_t {
    No,
    Perhaps, ///< it may be put down in the same location
    Yes,
};

struct MoveStyle {
    bool marksMoved = true;
    bool findsMat = true;
    bool sendsKey = true;
};

/// A piece that has arrived. It comes from no map if it is new.
struct Journey {
    Handle piece;
    Place from;
};

/// Tells each moved mark and trail of the piece.
void setMoved(Automation& play, Handle piece, Moved moved);
/// Marks a piece that has arrived, if its location or mat is another than before.
void confirmMoved(Automation& play, Handle piece);
/// Stores `OldX`, `OldZone` and the rest.
void storeOldPlace(Automation& play, Handle piece);
/// If the piece is in a deck, turns it as the deck deals it.
void leaveDeck(Automation& play, Handle piece);
Place snapped(Automation& play, Handle piece, const Place& place);

void moveByTrait(Automation& play, Handle piece, const Place& to, const MoveStyle& style = {});
/// Moves the piece as `moveByTrait` does, and a mat's cargo with it.
void moveWithLoad(Automation& play, Handle piece, const Place& to, const MoveStyle& style = {});
void sendMoveKey(Automation& play, Handle piece);
/// One level deeper, for a move that a key has made.
void sendNestedMoveKey(Automation& play, Handle piece);
/// In the words of the maps' formats.
void reportJourneys(Automation& play, const QList<Journey>& journeys);

} // namespace hexlens
