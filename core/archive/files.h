#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QFileDevice>

#include <functional>
#include <memory>
#include <optional>

namespace hexlens {

Result<QByteArray> readWholeFile(const QString& path);

std::unique_ptr<QIODevice> readerOf(const QByteArray& content);
/// False if not all of it could be read and written.
bool copyRest(QIODevice& from, QIODevice& to);

/// Tells one content from another.
QByteArray digestOf(const QByteArray& content);

/// A name with bytes that are not UTF-8 reaches us damaged, and would stand for another file.
Result<void> checkIsUtf8(const QStringList& arguments);

/// A pipe or a device, which can be written to but not replaced.
bool isStream(const QString& path);

/// Runs `work` while no other Hexlens can change the file, so that what it finds there still holds when it
/// writes.
Result<void> withFileLocked(const QString& path, const std::function<Result<void>()>& work);

/// Afterwards the file holds either all of `content` or what it held before. Without `permissions`
/// it keeps those that it had.
Result<void> writeAtomically(const QString& path, const QByteArray& content,
                             std::optional<QFileDevice::Permissions> permissions = {});
Result<void> writeAtomically(const QString& path, QIODevice& content,
                             std::optional<QFileDevice::Permissions> permissions = {});

} // namespace hexlens
