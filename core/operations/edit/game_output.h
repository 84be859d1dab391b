#pragma once

#include "core/operations/operation.h"
#include "core/session/safe_writer.h"
#include "core/session/writers.h"

/// For the operations that write a save or a log.
namespace hexlens::operations {

Parameter vassal37Parameter();
Audience audienceOf(const Call& call);

/// It tells the caller of any backup.
Result<void> writeGame(const Call& call, SafeWriter writer, const QString& path, const QByteArray& bytes,
                       SafeWriter::Backup backup);
/// For an operation whose only result is the file `output`.
Result<Answer> answerByWriting(const Call& call, SafeWriter writer, const Result<QByteArray>& bytes);

} // namespace hexlens::operations
