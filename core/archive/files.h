#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QFileDevice>

#include <optional>

namespace hexlens {

Result<QByteArray> readWholeFile(const QString& path);

/// Tells one content from another.
QByteArray digestOf(const QByteArray& content);

/// Afterwards the file holds either all of `content` or what it held before. Without `permissions`
/// it keeps those that it had.
Result<void> writeAtomically(const QString& path, const QByteArray& content,
                             std::optional<QFileDevice::Permissions> permissions = {});

} // namespace hexlens
