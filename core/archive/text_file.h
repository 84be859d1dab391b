#pragma once

#include "core/base/result.h"

namespace hexlens {

/// Text that a person saved: Unicode, or else what ICU finds. Every line then ends in `\n` alone.
/// An error gives the line.
Result<QString> decodeText(const QByteArray& bytes);
/// A sentence that names the encoding if it is not Unicode, since a short text can mislead the detector.
QString noteOnEncoding(const QByteArray& bytes);
/// The same, with the path in front. Empty too if the file cannot be read.
QString noteOnEncodingOfFile(const QString& path);
Result<QString> readTextFile(const QString& path);
/// For a file that Hexlens wrote, in which one stray byte must not change how all the others are read.
Result<QString> readUnicodeFile(const QString& path);

} // namespace hexlens
