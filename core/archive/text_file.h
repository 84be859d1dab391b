#pragma once

#include "core/base/result.h"

namespace hexlens {

/// Text that a person saved: UTF-8, or what its byte-order mark says. Every line then ends in `\n` alone.
/// An error gives the line.
Result<QString> decodeText(const QByteArray& bytes);
Result<QString> readTextFile(const QString& path);

} // namespace hexlens
