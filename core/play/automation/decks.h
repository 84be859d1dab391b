#pragma once

#include "core/play/automation/automation.h"
#include "core/play/menus.h"

namespace hexlens {

/// An entry of a deck's menu, or one of its hotkeys.
struct DeckCommand {
    QString text; ///< empty if it is only a hotkey
    Key key;
    std::function<void()> run; ///< null unless its kind is `Command`
    MenuRow::Kind kind = MenuRow::Kind::Command;
};

QString deckName(const Entity& deck);
std::optional<Handle> deckNamed(const GameState& state, const QString& name);

/// The cards from the top down, or at random if the deck always shuffles and more than one is wanted.
QList<Handle> inDrawingOrder(Automation& play, Handle deck, QList<Handle> cards,
                             const std::function<bool(Handle)>& isWanted, int mostTaken);
void putOnDeck(Automation& play, Handle piece, Handle deck, bool sendsMoveKey);
/// Fires the hotkeys of the decks that have just run out.
void announceEmptyDecks(Automation& play);

QList<DeckCommand> deckCommands(Automation& play, Handle deck);
/// The cards with the texts by which the player chooses among them. Their order tells nothing.
QList<std::pair<QString, Handle>> cardList(Automation& play, Handle deck);

} // namespace hexlens
