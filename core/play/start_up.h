#pragma once

#include "core/play/edit.h"

namespace hexlens {

/// A game as its player will find it once the module's start-up commands have run. Nothing of it is logged.
struct StartedUp {
    GameState truth; ///< as it was, if those commands roll or draw
    Viewpoint viewpoint;

    static StartedUp of(const GameState& truth, const Viewpoint& viewpoint,
                        action::Start::Occasion occasion = action::Start::Occasion::FirstOpening);
};

/// Whether the module's start-up commands must have run before it. Taking a seat comes first, as in VASSAL.
bool needsStartUp(const Order& order);

} // namespace hexlens
