#pragma once

#include "core/game/game_view.h"
#include "core/play/order.h"

#include <QJsonArray>

/// Orders as JSON. docs/editing.md lists their fields.
namespace hexlens {

/// A JSON list, one order, or one order on each line. An error gives the line.
Result<QJsonArray> parseOrders(const QString& text);

/// What must be found. With less than all, an order can be checked before its turn, but not carried out.
enum class Lookup : std::uint8_t {
    None,  ///< only the order's form counts
    Names, ///< the pieces, decks, places and maps that it names
    All,   ///< also a piece that fits its `where`
};

/// Looks up the pieces and places that an order names.
Result<Order> readOrder(const QJsonValue& json, const GameView& view, Lookup lookup = Lookup::All);

} // namespace hexlens
