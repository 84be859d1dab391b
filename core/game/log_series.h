#pragma once

#include "core/game/timeline.h"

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

/// Lets masked pieces keep their stand-ins in a log that starts from a position of the last one. Returns for
/// each step of that, how many pieces differ from the start.
QList<qsizetype> followOnFrom(const Timeline& timeline, qsizetype lastLogStart, GameState& start);

/// Appends a log to a timeline whose last log began at `lastLogStart`. A reply is often begun in
/// mid-replay, and then repeats the rest of the log that it answers. `toStart` is what `followOnFrom` gave.
Chapter continueWith(Timeline& timeline, qsizetype lastLogStart, const Timeline& log, const QString& path,
                     const QList<qsizetype>& toStart);

} // namespace hexlens
