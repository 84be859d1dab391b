#pragma once

#include "core/game/game_view.h"
#include "core/play/order.h"

#include <QJsonArray>

/// Orders as JSON. docs/editing.md lists their fields.
namespace hexlens {

/// A JSON list. An error gives the line.
Result<QJsonArray> parseOrders(const QString& text);

/// Looks up the pieces and places that an order names.
Result<Order> readOrder(const QJsonValue& json, const GameView& view);

} // namespace hexlens
