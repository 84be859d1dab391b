#pragma once

#include "core/play/keys/trait_keys.h"
#include "core/play/menus.h"

namespace hexlens {

/// A row with what it does.
struct MenuLine {
    MenuRow row;
    Locals place{};              ///< of a multi-location command
    std::function<void()> run{}; ///< of a deck's
};

QList<MenuLine> menuLines(Automation& play, Handle pieceOrDeck);
/// A deck in view, or else one piece that the player can reach.
Result<Handle> findMenuOwner(const Draft& draft, const PieceId& id);
/// Fails on another side's hand or private map, even if all may look at it.
Result<void> checkMayPlayOn(const Automation& play, const Place& place);
/// Fails unless the deck lets the player choose cards.
Result<void> checkMayChoose(Automation& play, Handle deck);

} // namespace hexlens
