#pragma once

#include "core/operations/call.h"

#include <QJsonArray>

/// What an agent's orders may not do, and a person's may.
namespace hexlens::operations {

/// Another side's seat would show that side's secrets. The orders are looked at before they run, since
/// one between a `join` and a `leave` could already tell something by its error.
Result<void> refuseOtherSeats(const QJsonArray& orders, const AgentLimits& agent);

/// Fails unless the path is that of a new log, or of the opened one if that is the agent's own. A log is only
/// ever added to, so nothing that was sent or rolled can be lost.
Result<void> checkMayWrite(const QString& path, const OpenedGame& opened, const Viewpoint& agent,
                           bool isOwnLog);

} // namespace hexlens::operations
