#pragma once

#include "app/mcp/requests.h"
#include "app/mcp/tools.h"

namespace hexlens {

/// The Model Context Protocol, one line at a time: JSON-RPC 2.0 with tools. It serves both the revisions
/// that begin with `initialize` and the one in which each request names its version.
class McpServer {
public:
    struct Host {
        /// Writes a line, given without its end. Any thread may call it.
        std::function<void(const QByteArray& line)> send;
        /// Holds an interruption back until the work is done.
        std::function<void(const std::function<void()>& work)> uninterrupted;
    };

    McpServer(AgentSettings settings, QString version, Host host)
        : m_context(std::move(settings)), m_version(std::move(version)), m_host(std::move(host))
    {
    }

    /// Joins a room with the folder's module, and adds the tool `live`. No call can reach another address.
    Result<void> sitAt(const QString& server, const QString& room, const QString& name);

    /// For the thread that reads the input, as soon as a line arrives. It answers a ping and notes a
    /// cancellation, even while a call runs. Returns whether the line must still go to `respond`.
    bool admit(const QByteArray& line);
    void respond(const QByteArray& line);

private:
    struct Fault {
        int code;
        QString message;
        QJsonObject data{};
    };
    using Reply = tl::expected<QJsonObject, Fault>;

    static QJsonObject envelope(const QJsonValue& id, const Reply& reply);
    std::optional<QJsonObject> respondTo(const QJsonValue& message);
    Reply serve(const QString& method, const QJsonObject& parameters);
    Reply serveStateless(const QString& method, const QJsonObject& parameters);
    Reply serveTools(const QString& method, const QJsonObject& parameters);
    Progress progressOf(const QJsonValue& id, const QJsonValue& token);
    void send(const QJsonValue& message) const;

    QJsonObject identity() const;

    AgentContext m_context;
    QString m_version;
    Host m_host;
    QString m_agreedRevision;
    OpenRequests m_requests;
    QList<Tool> m_tools = allTools();
};

} // namespace hexlens
