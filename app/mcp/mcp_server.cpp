#include "app/mcp/mcp_server.h"

#include "app/mcp/live_agent.h"
#include "core/base/language.h"
#include "core/base/near_matches.h"
#include "core/gamepack/model/json_text.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace hexlens {
namespace {

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int unsupportedVersion = -32022;

constexpr auto statelessVersion = "2026-07-28"_L1;
constexpr auto revisionWithBatches = "2025-03-26"_L1;
constexpr auto versionKey = "io.modelcontextprotocol/protocolVersion"_L1;

/// Latest first.
QStringList handshakeVersions()
{
    return {u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
}

bool isRequestId(const QJsonValue& id)
{
    return id.isString() || (id.isDouble() && id.toDouble() == std::floor(id.toDouble()));
}

bool isStateless(const QJsonValue& message)
{
    const QJsonValue version = message["params"_L1]["_meta"_L1][versionKey];
    return message["method"_L1] == "server/discover"_L1
           || (!version.isUndefined() && !handshakeVersions().contains(version.toString()));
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

void McpServer::send(const QJsonValue& message) const
{
    m_host.send(pack::compactJson(message).toUtf8());
}

bool McpServer::admit(const QByteArray& line)
{
    const QJsonValue message = QJsonDocument::fromJson(line).object();
    const QJsonValue id = message["id"_L1];
    if (message["method"_L1] == "notifications/cancelled"_L1)
        m_requests.cancel(message["params"_L1]["requestId"_L1]);
    if (!isRequestId(id) || message["jsonrpc"_L1] != "2.0"_L1)
        return true;
    if (message["method"_L1] == "ping"_L1 && !isStateless(message)) {
        send(envelope(id, QJsonObject()));
        return false;
    }
    if (message["method"_L1] == "tools/call"_L1)
        m_requests.add(id);
    return true;
}

void McpServer::respond(const QByteArray& line)
{
    const Untranslated english;
    if (line.trimmed().isEmpty())
        return;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (document.isNull()) {
        send(envelope({}, tl::unexpected(Fault{parseError, error.errorString()})));
        return;
    }
    const bool isBatch = !document.array().isEmpty() && m_agreedRevision == revisionWithBatches;
    QJsonArray replies;
    for (const QJsonValueRef message : isBatch ? document.array() : QJsonArray{document.object()}) {
        const QJsonValue id = message.toObject().value("id"_L1);
        const std::optional<QJsonObject> reply =
            m_requests.isCancelled(id) ? std::nullopt : respondTo(message);
        if (m_requests.close(id) && reply)
            replies.append(*reply);
    }
    if (!replies.isEmpty())
        send(isBatch ? QJsonValue(replies) : replies.first());
}

Progress McpServer::progressOf(const QJsonValue& id, const QJsonValue& token)
{
    struct Told {
        std::mutex mutex;
        QElapsedTimer since;
        int count = 0;
    };
    return Progress([this, id, token, told = std::make_shared<Told>()](const QString& task, double share) {
        constexpr int pause = 250; // milliseconds
        const bool isWanted = !m_requests.isCancelled(id);
        const std::scoped_lock lock(told->mutex);
        if (isWanted && isRequestId(token) && (told->count == 0 || told->since.hasExpired(pause))) {
            told->since.start();
            // A call has several tasks, so only the count of these messages is sure to rise.
            const QJsonObject news{
                {"progressToken"_L1, token},
                {"progress"_L1, ++told->count},
                {"message"_L1, u"%1 (%2%)"_s.arg(task, QString::number(qRound(share * 100)))}};
            send(QJsonObject{
                {"jsonrpc"_L1, "2.0"_L1}, {"method"_L1, "notifications/progress"_L1}, {"params"_L1, news}});
        }
        return isWanted;
    });
}

QJsonObject McpServer::envelope(const QJsonValue& id, const Reply& reply)
{
    if (reply)
        return {{"jsonrpc"_L1, "2.0"_L1}, {"id"_L1, id}, {"result"_L1, *reply}};
    QJsonObject error{{"code"_L1, reply.error().code}, {"message"_L1, reply.error().message}};
    if (!reply.error().data.isEmpty())
        error.insert("data"_L1, reply.error().data);
    QJsonObject message{{"jsonrpc"_L1, "2.0"_L1}, {"error"_L1, error}};
    if (!id.isNull())
        message.insert("id"_L1, id);
    return message;
}

std::optional<QJsonObject> McpServer::respondTo(const QJsonValue& message)
{
    const QJsonValue id = message["id"_L1];
    const QJsonValue method = message["method"_L1];
    const QJsonValue parameters = message["params"_L1];
    const bool hasId = isRequestId(id);
    const bool isResponse =
        method.isUndefined() && (message["result"_L1].isObject() || message["error"_L1].isObject());
    if (isResponse || (method.isString() && id.isUndefined()))
        return std::nullopt;
    if (message["jsonrpc"_L1] != "2.0"_L1 || !method.isString() || !hasId)
        return envelope(hasId ? id : QJsonValue(),
                        tl::unexpected(Fault{invalidRequest, u"This is not a JSON-RPC 2.0 request."_s}));
    if (!parameters.isUndefined() && !parameters.isObject())
        return envelope(id, tl::unexpected(Fault{invalidParams, u"\"params\" must be an object."_s}));
    m_context.setProgress(progressOf(id, parameters["_meta"_L1]["progressToken"_L1]));
    const Reply reply = isStateless(message) ? serveStateless(method.toString(), parameters.toObject())
                                             : serve(method.toString(), parameters.toObject());
    m_context.setProgress({});
    return envelope(id, reply);
}

McpServer::Reply McpServer::serve(const QString& method, const QJsonObject& parameters)
{
    if (method == "ping"_L1)
        return QJsonObject();
    if (method != "initialize"_L1)
        return serveTools(method, parameters);
    const QString wanted = parameters["protocolVersion"_L1].toString();
    QJsonObject result = serverOffer();
    m_agreedRevision = handshakeVersions().contains(wanted) ? wanted : handshakeVersions().first();
    result.insert("protocolVersion"_L1, m_agreedRevision);
    result.insert("serverInfo"_L1, identity());
    return result;
}

McpServer::Reply McpServer::serveStateless(const QString& method, const QJsonObject& parameters)
{
    const QJsonValue meta = parameters["_meta"_L1];
    const QJsonArray supported =
        QJsonArray::fromStringList(QStringList{statelessVersion} + handshakeVersions());
    if (meta[versionKey].isString() && !supported.contains(meta[versionKey]))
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
        if (parameters["cursor"_L1].isString())
            return tl::unexpected(Fault{invalidParams, u"The list has one page, and so no cursor."_s});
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
    QJsonObject result;
    const auto run = [&] { result = tool->call(m_context, arguments.toObject()); };
    // A call that only reads or waits leaves nothing half written.
    if (tool->operation.effect == Operation::Effect::Reads || name == "live"_L1)
        run();
    else
        m_host.uninterrupted(run);
    return result;
}

QJsonObject McpServer::identity() const
{
    return {{"name"_L1, "hexlens"_L1}, {"title"_L1, "Hexlens"_L1}, {"version"_L1, m_version}};
}

} // namespace hexlens
