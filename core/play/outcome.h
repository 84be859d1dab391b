#pragma once

#include "core/play/session.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hexlens {

/// What the edits after a step have changed, as the viewpoint sees it: `changed`, `added`,
/// `removed`, `globals`, `chat`, and `warnings` if the module has faults.
QJsonObject outcomeJson(const Session& edited, qsizetype fromStep, const Viewpoint& viewpoint);

/// The same for orders that are only tried. It stops before the first that rolls, shuffles or draws,
/// and names it in `withheld`.
Result<QJsonObject> previewOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                                  const QJsonArray& orders);

} // namespace hexlens
