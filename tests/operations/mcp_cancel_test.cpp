#include "app/mcp/mcp_server.h"
#include "core/gamepack/model/json_text.h"
#include "tests/support/sample_folder.h"

#include <QJsonDocument>

namespace hexlens::test {
namespace {

QByteArray rpcLine(const QByteArray& fields)
{
    return pack::compactJson(jsonOf("{'jsonrpc': '2.0', " + fields + "}")).toUtf8();
}

QByteArray cancellationLine()
{
    return rpcLine("'method': 'notifications/cancelled', 'params': {'requestId': 1}");
}

QByteArray reportLine()
{
    return rpcLine("'id': 1, 'method': 'tools/call', 'params': {'_meta': {'progressToken': 't'}, 'name': "
                   "'report', 'arguments': {'file': 'millers-ford.vlog'}}");
}

} // namespace

/// A server without its threads, so that a test chooses when each line arrives.
struct SteppedServer {
    SampleFolder sample;
    QList<QJsonObject> sent;
    std::function<void()> onSend;
    McpServer server{{{must(ConfinedFolder::open(sample.path())), {}}, {PlayerId(u"red"_s)}},
                     {},
                     {[this](const QByteArray& line) {
                          sent.append(QJsonDocument::fromJson(line).object());
                          if (const std::function<void()> next = std::exchange(onSend, {}))
                              next();
                      },
                      [](const std::function<void()>& work) { work(); }}};

    void take(const QByteArray& line)
    {
        if (server.admit(line))
            server.respond(line);
    }
};

class McpCancelTest : public QObject {
    Q_OBJECT

private slots:
    void aCallThatIsCancelledWhileItWaitsNeverRuns()
    {
        SteppedServer stepped;
        const QByteArray roll =
            rpcLine("'id': 1, 'method': 'tools/call', 'params': {'name': 'apply', 'arguments': {'file': "
                    "'millers-ford.vsav', 'output': '1.vlog', 'orders': [{'do': 'roll'}]}}");
        QVERIFY(stepped.server.admit(roll));
        stepped.server.admit(cancellationLine());
        stepped.server.respond(roll);
        QCOMPARE(stepped.sent.size(), 0);
        QVERIFY(!QFileInfo::exists(stepped.sample.path(u"1.vlog"_s)));
        stepped.take(roll);
        QVERIFY(QFileInfo::exists(stepped.sample.path(u"1.vlog"_s)));
    }

    void aRunningCallTellsItsProgressAndLetsAPingThrough()
    {
        SteppedServer stepped;
        stepped.onSend = [&] { stepped.server.admit(rpcLine("'id': 2, 'method': 'ping'")); };
        stepped.take(reportLine());
        QCOMPARE(QJsonValue(stepped.sent.value(0))["params"_L1]["progressToken"_L1], "t"_L1);
        QCOMPARE(stepped.sent.value(1).value("id"_L1), 2);
        QCOMPARE(stepped.sent.last().value("id"_L1), 1);
    }

    void nothingMoreIsSentOfACancelledCall()
    {
        SteppedServer stepped;
        stepped.onSend = [&] { stepped.server.admit(cancellationLine()); };
        stepped.take(reportLine());
        QCOMPARE(stepped.sent.size(), 1);
        QCOMPARE(stepped.sent.first().value("method"_L1), "notifications/progress"_L1);
    }

    void whatNoRevisionAllowsIsRefused()
    {
        SteppedServer stepped;
        const auto replyTo = [&](const QByteArray& line) {
            stepped.take(line);
            return QJsonValue(stepped.sent.last());
        };
        const QByteArray ping = rpcLine("'id': 1, 'method': 'ping'");
        QVERIFY(replyTo("{oops")["id"_L1].isUndefined());
        QCOMPARE(replyTo(rpcLine("'id': 1.5, 'method': 'ping'"))["error"_L1]["code"_L1], -32600);
        QCOMPARE(replyTo('[' + ping + ']')["error"_L1]["code"_L1], -32600);
        QCOMPARE(replyTo(rpcLine(
                     "'id': 1, 'method': 'tools/list', 'params': {'cursor': 'x'}"))["error"_L1]["code"_L1],
                 -32602);
        QVERIFY(replyTo(rpcLine("'id': 1, 'method': 'tools/list', 'params': {'_meta': "
                                "{'io.modelcontextprotocol/protocolVersion': '2025-11-25'}}"))["result"_L1]
                    .isObject());
    }
};

HEXLENS_TEST(McpCancelTest, mcp_cancel)

} // namespace hexlens::test

#include "mcp_cancel_test.moc"
