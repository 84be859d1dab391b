#pragma once

#include "core/operations/call.h"
#include "core/session/apply_orders.h"

#include <QJsonArray>

namespace hexlens::operations {

/// The game as the orders of `apply` find it.
struct Beginning {
    Session session;
    qsizetype step;
    QJsonArray orders;
    StartUp startUp;

    /// A new game gets its ids in random order, unless it is only tried, and begins with the module's
    /// start-up commands. The orders may name its pieces by the ids and tags that the module alone shows.
    static Result<Beginning> of(const Call& call, const OpenedGame& opened, bool isDryRun);
};

} // namespace hexlens::operations
