#pragma once

#include "core/base/result.h"

#include <QIODevice>

/// Writing text, tables and pictures. Games are written by a `SafeWriter`.
namespace hexlens {

/// Fails if the file is a save, a log, a module or a board, sound or damaged, whatever its name.
Result<void> checkMayHoldResult(const QString& path);

/// All or nothing, and never over one of VASSAL's files. A pipe or a device gets the bytes as they come.
Result<void> writeResultFile(const QString& path, const QByteArray& bytes);
Result<void> writeResultFile(const QString& path, QIODevice& content);

} // namespace hexlens
