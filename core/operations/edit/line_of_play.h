#pragma once

#include "core/game/own_entry.h"
#include "core/operations/call.h"

namespace hexlens::operations {

/// The positions by which an agent has come from a file that it received to the one that it goes on from.
/// Once it has rolled or drawn, every later log must pass through that roll. Each log that it writes holds
/// its line, so the rule outlasts the server.
class LineOfPlay {
public:
    LineOfPlay(const Call& call, const Game& game);

    /// Whether the agent wrote the file that it goes on from.
    bool isOwnLog() const { return m_entry.line.size() > 1; }
    /// Fails if the agent has rolled or drawn on another line from the same start.
    Result<void> checkIsTheOnlyOne(const AgentLimits& agent) const;
    /// Goes on to the end of a log, and gives that log with the line in it.
    Result<QByteArray> goOnTo(const QByteArray& log, bool triesChance);
    /// Call it once that log is written.
    void keep() const;

private:
    Context* m_context;
    OwnEntry m_entry;
};

} // namespace hexlens::operations
