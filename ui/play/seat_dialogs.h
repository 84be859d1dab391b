#pragma once

#include "core/session/new_session.h"
#include "ui/window/desk.h"

namespace hexlens {

/// Asks for a password, and for a name and a side if it holds no seat in `truth`. `use` runs once the window
/// looks as that player, with the order that seats them.
void askForSeat(const Desk& desk, const GameState& truth, const QString& title, const QString& acceptText,
                const std::function<void(const action::Join&)>& use);

/// `use` gets the predefined set-up, which may be empty, and the rest.
void askForNewGame(const Desk& desk, const std::function<void(const QString&, const NewGame&)>& use);

} // namespace hexlens
