#pragma once

#include "app/mcp/tools.h"

namespace hexlens {

/// The Model Context Protocol, one line at a time: JSON-RPC 2.0 with tools. It serves both the revisions
/// that begin with `initialize` and the one in which each request names its version.
class McpServer {
public:
    McpServer(AgentSettings settings, QString version)
        : m_context(std::move(settings)), m_version(std::move(version))
    {
    }

    /// Joins a room with the folder's module, and adds the tool `live`. No call can reach another address.
    Result<void> sitAt(const QString& server, const QString& room, const QString& name);

    /// The line to send back, without its end; empty for a notification.
    QByteArray respond(const QByteArray& line);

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

    QJsonObject identity() const;

    AgentContext m_context;
    QString m_version;
    QList<Tool> m_tools = allTools();
};

} // namespace hexlens
