#pragma once

#include "core/play/order_reader.h"
#include "core/session/session.h"

namespace hexlens {

/// Reads each order in the view that those before it leave, and runs all or none.
Result<Session> applyOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, const QDateTime& time = QDateTime::currentDateTime(),
                            const Chance& chance = systemChance());
/// As `applyOrders`, but it ends before the first order whose batch and index `isTooFar` is true of.
Result<Session> applyOrdersUntil(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                                 const QJsonArray& orders, const EditStyle& style,
                                 const std::function<bool(const Session::Batch&, qsizetype)>& isTooFar);

} // namespace hexlens
