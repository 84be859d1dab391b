#pragma once

#include "core/operations/context.h"

#include <QDateTime>

namespace hexlens {

class LiveAgent;

/// What whoever launches the server decides, and no tool call can change.
struct AgentSettings {
    AgentLimits limits;
    Viewpoint viewpoint{};
    // From the folder, and inside it.
    QString module{}; ///< empty for its only module
    QString pack{};
    QString boards{};
};

/// The last answer that had several pages. A call that writes must not run again for its next page.
struct LongAnswer {
    QJsonObject call{}; ///< the tool's name and its arguments
    QString text{};
    QList<QJsonObject> pages{}; ///< of an answer in JSON
    bool isError = false;
};

/// An agent's way to its game. Nothing is looked for in the user's settings or in the folders around.
class AgentContext final : public Context {
public:
    explicit AgentContext(AgentSettings settings) : m_settings(std::move(settings)) {}

    const ConfinedFolder& folder() const { return m_settings.limits.folder; }
    /// What was told since the last time.
    QList<Notice> takeNotices() { return std::exchange(m_notices, {}); }

    /// Null unless the agent sits at a live table.
    LiveAgent* liveAgent() const { return m_liveAgent.get(); }
    void setLiveAgent(std::shared_ptr<LiveAgent> agent) { m_liveAgent = std::move(agent); }

    LongAnswer& longAnswer() { return m_longAnswer; }
    /// Of the call that is running.
    void setProgress(Progress progress) { m_progress = std::move(progress); }

    Viewpoint viewpoint() const override { return m_settings.viewpoint; }
    const AgentLimits* agent() const override { return &m_settings.limits; }
    Progress progress() const override { return m_progress; }
    void tell(const Notice& notice) override { m_notices.append(notice); }
    /// A save, a log, a folder of logs, or with no path the module.
    Result<Game> open(OpenRequest request) override;
    Result<pack::PackFolder> packFolder(const Module* module) override;

private:
    Result<QString> modulePath() const;
    /// Kept until its file changes.
    Result<Module::Pointer> module();
    Result<QString> gamePath(const QString& name) const;

    AgentSettings m_settings;
    Module::Pointer m_module;
    QDateTime m_moduleTime;
    Diagnostics m_moduleProblems;
    QList<Notice> m_notices;
    LongAnswer m_longAnswer;
    Progress m_progress;
    std::shared_ptr<LiveAgent> m_liveAgent;
};

} // namespace hexlens
