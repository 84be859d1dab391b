#pragma once

#include "ui/window/desk.h"

namespace hexlens {

/// Sums up what will be sent, and asks for a last word and the log's name. `use` gets the path.
void askToFinishTurn(const Desk& desk, const QString& suggestion,
                     const std::function<void(const QString&)>& use);

} // namespace hexlens
