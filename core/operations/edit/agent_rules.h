#pragma once

#include "core/operations/call.h"

#include <QJsonArray>

/// What an agent's orders may not do, and a person's may.
namespace hexlens::operations {

/// Another side's seat would show that side's secrets. The orders are looked at before they run, since
/// one between a `join` and a `leave` could already tell something by its error.
Result<void> refuseOtherSeats(const QJsonArray& orders, const AgentLimits& agent);

/// The true path of a new log, or of the opened one. A log is only ever added to, so nothing that was sent or
/// rolled can be lost.
Result<QString> logToWrite(const QString& name, const OpenedGame& opened, const AgentLimits& agent);

} // namespace hexlens::operations
