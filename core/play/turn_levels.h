#pragma once

#include "core/play/hand/editable_fields.h"
#include "core/play/order.h"

namespace hexlens {

struct TurnLevel {
    QString name; ///< its property; `level1`, `level2`… if that is missing or taken
    QString value;
    ValueRule rule; ///< a number, or text with `choices`
    int depth;
    bool isActive;
};

/// Every level of one of the module's turn tracks, each before those inside it.
QList<TurnLevel> turnLevels(const GameState& state, qsizetype track);

/// The track's state after the order.
Result<QString> turnStateAfter(const GameState& state, const order::SetTurn& order);

} // namespace hexlens
