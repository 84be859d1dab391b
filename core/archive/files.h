#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hexlens {

Result<QByteArray> readWholeFile(const QString& path);

/// Afterwards the file holds either all of `content` or what it held before.
Result<void> writeAtomically(const QString& path, const QByteArray& content);

} // namespace hexlens
