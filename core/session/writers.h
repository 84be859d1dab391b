#pragma once

#include "core/session/session.h"

/// The bytes of files that VASSAL opens. Whatever was not edited keeps its text.
namespace hexlens {

enum class Audience : std::uint8_t {
    AsRead,   ///< the envelope and chain form of the opened file
    Vassal37, ///< `!VCSK` and nested chains
};

/// The opened file with its edits: a log grows by their steps, and a save takes on their result.
/// Of a series of logs, it is the last.
Result<QByteArray> bytesAsOpened(const Session& session, Audience audience = Audience::AsRead);
/// A save of the state after a step.
Result<QByteArray> bytesOfStep(const Session& session, qsizetype step, Audience audience = Audience::AsRead);
/// A log from the recording's start to the last step.
Result<QByteArray> bytesOfRecording(const Session& session, Audience audience = Audience::AsRead);

} // namespace hexlens
