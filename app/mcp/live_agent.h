#pragma once

#include "app/mcp/tools.h"
#include "core/operations/live/seat.h"

namespace hexlens {

/// An agent's seat at a live table. The game's log lies in the agent's folder, where all other tools read it.
class LiveAgent {
public:
    /// Fails for VASSAL's public server.
    static Result<live::Address> addressOf(const QString& server);
    static Result<std::shared_ptr<LiveAgent>> sitAt(AgentContext& context, const QString& server,
                                                    const QString& room, const QString& name);

    Result<Answer> answer(const Call& call);

private:
    Answer news(qsizetype since, const Viewpoint& viewpoint);

    QString m_logName;
    QList<live::Told> m_events; ///< since the last answer, steps left out
    qsizetype m_eventsHeard = 0;
    qsizetype m_toldUpTo = 0;
    std::unique_ptr<live::Seat> m_seat;
};

Tool liveTool();

} // namespace hexlens
