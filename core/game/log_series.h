#pragma once

#include "core/game/timeline.h"

#include <QSet>

namespace hexlens {

/// How one log of a game by mail follows on from the one before.
struct Chapter {
    QString path;
    /// The step of the joined timeline at which the log begins. It has no commands; in a break,
    /// its difference from the step before is the break.
    qsizetype firstStep;
    /// The step of the joined timeline whose state the log starts from, if there is one.
    std::optional<qsizetype> startsFrom;
    /// Steps left out because they repeat the end of the log before.
    qsizetype repeatedSteps;
    bool isBreak;
};

/// How far a log's steps are from some position.
struct Distances {
    QList<qsizetype> bySteps; ///< how many pieces differ
    QSet<PieceId> atEnd;      ///< those that differ after the last step
};

/// Lets masked pieces keep their stand-ins in a log that starts from a position of the last one. Returns the
/// distances of that last log to the start.
Distances followOnFrom(const Timeline& timeline, qsizetype lastLogStart, GameState& start);

/// Appends a log to a timeline whose last log began at `lastLogStart`. A reply is often begun in
/// mid-replay, and then repeats the rest of the log that it answers. `earlier` is what `followOnFrom` gave.
Chapter continueWith(Timeline& timeline, qsizetype lastLogStart, const Timeline& log, const QString& path,
                     const Distances& earlier);

} // namespace hexlens
