#pragma once

#include "core/game/piece_in_play.h"
#include "core/play/hand/editable_fields.h"

namespace hexlens {

/// One of the few things about a piece that change in play, by name: "Broken", "Facing 60°".
struct PieceCondition {
    EditableField field;
    QString text;
    bool isInForce; ///< or else it is what the piece could become
};

/// Those in force come first.
QList<PieceCondition> conditionsOf(const GameView& view, const PieceInPlay& piece);

} // namespace hexlens
