#include "app/mcp/mcp_server.h"

#include "app/mcp/live_agent.h"
#include "core/base/language.h"
#include "core/base/near_matches.h"
#include "core/gamepack/model/json_text.h"

#include <QJsonDocument>

namespace hexlens {
namespace {

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int unsupportedVersion = -32022;

constexpr auto statelessVersion = "2026-07-28"_L1;
constexpr auto versionKey = "io.modelcontextprotocol/protocolVersion"_L1;

/// Latest first.
QStringList handshakeVersions()
{
    return {u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
}

QJsonObject serverOffer()
{
    return {{"capabilities"_L1, QJsonObject{{"tools"_L1, QJsonObject()}}},
            {"instructions"_L1,
             u"Hexlens lets you learn a board game and play it by VASSAL logs. Call \"guide\" first, "
             "then \"files\" and \"report\". Never guess a hex name or invent a roll."_s}};
}

} // namespace

Result<void> McpServer::sitAt(const QString& server, const QString& room, const QString& name)
{
    Result<std::shared_ptr<LiveAgent>> agent = LiveAgent::sitAt(m_context, server, room, name);
    TRY(agent);
    m_context.setLiveAgent(*agent);
    m_tools.append(liveTool());
    return {};
}

QByteArray McpServer::respond(const QByteArray& line)
{
    const Untranslated english;
    if (line.trimmed().isEmpty())
        return {};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (document.isNull())
        return pack::compactJson(envelope({}, tl::unexpected(Fault{parseError, error.errorString()})))
            .toUtf8();
    // Only the revision 2025-03-26 has batches.
    const bool isBatch = !document.array().isEmpty();
    QJsonArray replies;
    for (const QJsonValueRef message : isBatch ? document.array() : QJsonArray{document.object()}) {
        if (const std::optional<QJsonObject> reply = respondTo(message))
            replies.append(*reply);
    }
    return replies.isEmpty() ? QByteArray()
                             : pack::compactJson(isBatch ? QJsonValue(replies) : replies.first()).toUtf8();
}

QJsonObject McpServer::envelope(const QJsonValue& id, const Reply& reply)
{
    if (reply)
        return {{"jsonrpc"_L1, "2.0"_L1}, {"id"_L1, id}, {"result"_L1, *reply}};
    QJsonObject error{{"code"_L1, reply.error().code}, {"message"_L1, reply.error().message}};
    if (!reply.error().data.isEmpty())
        error.insert("data"_L1, reply.error().data);
    return {{"jsonrpc"_L1, "2.0"_L1}, {"id"_L1, id}, {"error"_L1, error}};
}

std::optional<QJsonObject> McpServer::respondTo(const QJsonValue& message)
{
    const QJsonValue id = message["id"_L1];
    const QJsonValue method = message["method"_L1];
    const QJsonValue parameters = message["params"_L1];
    const bool hasId = id.isString() || id.isDouble();
    const bool isResponse =
        method.isUndefined() && (message["result"_L1].isObject() || message["error"_L1].isObject());
    if (isResponse || (method.isString() && id.isUndefined()))
        return std::nullopt;
    if (message["jsonrpc"_L1] != "2.0"_L1 || !method.isString() || !hasId)
        return envelope(hasId ? id : QJsonValue(),
                        tl::unexpected(Fault{invalidRequest, u"This is not a JSON-RPC 2.0 request."_s}));
    if (!parameters.isUndefined() && !parameters.isObject())
        return envelope(id, tl::unexpected(Fault{invalidParams, u"\"params\" must be an object."_s}));
    const bool isStateless =
        parameters["_meta"_L1].toObject().contains(versionKey) || method == "server/discover"_L1;
    return envelope(id, isStateless ? serveStateless(method.toString(), parameters.toObject())
                                    : serve(method.toString(), parameters.toObject()));
}

McpServer::Reply McpServer::serve(const QString& method, const QJsonObject& parameters)
{
    if (method == "ping"_L1)
        return QJsonObject();
    if (method != "initialize"_L1)
        return serveTools(method, parameters);
    const QString wanted = parameters["protocolVersion"_L1].toString();
    QJsonObject result = serverOffer();
    result.insert("protocolVersion"_L1,
                  handshakeVersions().contains(wanted) ? wanted : handshakeVersions().first());
    result.insert("serverInfo"_L1, identity());
    return result;
}

McpServer::Reply McpServer::serveStateless(const QString& method, const QJsonObject& parameters)
{
    const QJsonValue meta = parameters["_meta"_L1];
    const QJsonArray supported =
        QJsonArray::fromStringList(QStringList{statelessVersion} + handshakeVersions());
    if (meta[versionKey].isString() && meta[versionKey] != statelessVersion)
        return tl::unexpected(Fault{unsupportedVersion,
                                    u"Unsupported protocol version"_s,
                                    {{"supported"_L1, supported}, {"requested"_L1, meta[versionKey]}}});
    if (!meta[versionKey].isString() || !meta["io.modelcontextprotocol/clientCapabilities"_L1].isObject())
        return tl::unexpected(Fault{
            invalidParams, u"\"_meta\" must give the protocol version and the client's capabilities."_s});
    Reply reply = method == "server/discover"_L1 ? serverOffer() : serveTools(method, parameters);
    if (!reply)
        return reply;
    if (method == "server/discover"_L1)
        reply->insert("supportedVersions"_L1, supported);
    if (method != "tools/call"_L1) {
        reply->insert("ttlMs"_L1, 3'600'000);
        reply->insert("cacheScope"_L1, "public"_L1);
    }
    reply->insert("resultType"_L1, "complete"_L1);
    reply->insert("_meta"_L1, QJsonObject{{"io.modelcontextprotocol/serverInfo"_L1, identity()}});
    return reply;
}

McpServer::Reply McpServer::serveTools(const QString& method, const QJsonObject& parameters)
{
    if (method == "tools/list"_L1) {
        QJsonArray tools;
        std::ranges::transform(m_tools, std::back_inserter(tools), &Tool::listing);
        return QJsonObject{{"tools"_L1, tools}};
    }
    if (method != "tools/call"_L1)
        return tl::unexpected(Fault{methodNotFound, u"There is no method \"%1\"."_s.arg(method)});
    const QString name = parameters["name"_L1].toString();
    const auto tool = std::ranges::find(m_tools, name, &Tool::name);
    if (tool == m_tools.end())
        return tl::unexpected(Fault{invalidParams, u"There is no tool \"%1\"."_s.arg(name)
                                                       + didYouMean(name, pack::namesOf(m_tools))});
    const QJsonValue arguments = parameters["arguments"_L1];
    if (!arguments.isObject() && !arguments.isUndefined() && !arguments.isNull())
        return tl::unexpected(Fault{invalidParams, u"\"arguments\" must be an object."_s});
    // A draw or a roll in a log of its own would tell the agent what the table has not seen.
    if (m_context.liveAgent() != nullptr && name == "apply"_L1 && arguments["dry_run"_L1] != true)
        return toolError(u"At a live table, give your orders to \"live\". \"apply\" takes only a dry run."_s);
    return tool->call(m_context, arguments.toObject());
}

QJsonObject McpServer::identity() const
{
    return {{"name"_L1, "hexlens"_L1}, {"title"_L1, "Hexlens"_L1}, {"version"_L1, m_version}};
}

} // namespace hexlens
