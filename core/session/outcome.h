#pragma once

#include "core/session/apply_orders.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hexlens {

/// What the edits after a step have changed, as the viewpoint sees it: `changed`, `added`,
/// `removed`, `globals`, `chat`, and `warnings` if the module has faults.
QJsonObject outcomeJson(const Session& edited, qsizetype fromStep, const Viewpoint& viewpoint);

/// Orders that were only tried, up to the first that rolls, shuffles or draws.
struct Preview {
    OrdersRun run;
    QJsonObject outcome; ///< as `outcomeJson` gives it, with `withheld` if an order is
};

Result<Preview> previewOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                              const QJsonArray& orders, StartUp startUp = StartUp::Skipped);

} // namespace hexlens
