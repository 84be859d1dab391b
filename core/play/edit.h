#pragma once

#include "core/codec/save_file.h"
#include "core/game/game_view.h"
#include "core/play/order.h"

namespace hexlens {

/// An order as the commands that VASSAL would log for it.
struct Edit {
    QString title; ///< such as "Move 1st Foot", as the editor sees the piece
    Step step;     ///< without commands if the order changes nothing
};

struct EditStyle {
    ChainForm form = ChainForm::Nested;
    /// New pieces and stacks are numbered from it, and delayed notes are dated by it.
    QDateTime time = QDateTime::currentDateTime();
};

/// Checks an order against what the viewpoint may see. It fires none of the module's automation,
/// and its chat report tells only what an observer could see.
Result<Edit> planEdit(const GameState& state, const Viewpoint& viewpoint, const Order& order,
                      const EditStyle& style = {});

} // namespace hexlens
