#pragma once

#include "core/session/session.h"

/// The bytes of files that VASSAL opens. Whatever was not edited keeps its text.
namespace hexlens {

enum class Audience : std::uint8_t {
    AsRead,   ///< the envelope and chain form of the opened file
    Vassal37, ///< `!VCSK` and nested chains
};

/// What the writer of a log knows of it, and Hexlens will need when it is opened again.
struct LogFacts {
    QString path{}; ///< where it goes
    /// Whose turn is still to be sent. Their next reply will hold the steps that they have saved here.
    std::optional<Viewpoint> unsentBy{};
};

/// The opened file with its edits: a log grows by their steps, and a save takes on their result. Several logs
/// become one that holds the whole game, unless `facts` has the path of the one in which the edits begin.
Result<QByteArray> bytesAsOpened(const Session& session, Audience audience = Audience::AsRead,
                                 const LogFacts& facts = {});
/// A save of the state after a step.
Result<QByteArray> bytesOfStep(const Session& session, qsizetype step, Audience audience = Audience::AsRead);
/// A log of every step, which is a save while there is none.
Result<QByteArray> bytesOfWholeGame(Session session);
/// A log from the recording's start to the last step.
Result<QByteArray> bytesOfRecording(const Session& session, Audience audience = Audience::AsRead);

} // namespace hexlens
