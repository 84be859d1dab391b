#include "tests/operations/client.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace hexlens::test {
namespace {

void launch(QProcess& process, const QStringList& arguments, const QString& password)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"HEXLENS_PASSWORD"_s, password);
    process.setProcessEnvironment(environment);
    process.start(QStringLiteral(HEXLENS_CLI), arguments);
}

} // namespace

Client::Client(const QString& folder, const QString& password, const QStringList& options)
{
    launch(m_server, QStringList{u"mcp"_s, folder} + options, password);
    request("initialize", jsonOf("{'protocolVersion': '2025-11-25', 'capabilities': {}, 'clientInfo': "
                                 "{'name': 'test', 'version': '1'}}"));
    send(R"({"jsonrpc": "2.0", "method": "notifications/initialized"})");
}

Client::~Client()
{
    m_server.closeWriteChannel();
    if (!m_server.waitForFinished(-1) || m_server.exitStatus() != QProcess::NormalExit
        || m_server.exitCode() != 0)
        QTest::qFail("the server did not end well when its input was closed", __FILE__, __LINE__);
}

QByteArray Client::exchange(const QByteArray& line)
{
    send(line);
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(300'000))
            failTest("the server did not answer: "_L1 + QString::fromUtf8(m_server.readAllStandardError()));
    }
    QByteArray reply = m_server.readLine();
    m_transcript += reply;
    return reply;
}

QJsonObject Client::request(const char* method, const QJsonObject& parameters)
{
    const QJsonObject message{{"jsonrpc"_L1, "2.0"_L1},
                              {"id"_L1, ++m_lastId},
                              {"method"_L1, QLatin1StringView(method)},
                              {"params"_L1, parameters}};
    QJsonObject reply =
        QJsonDocument::fromJson(exchange(QJsonDocument(message).toJson(QJsonDocument::Compact))).object();
    if (reply.value("id"_L1) != m_lastId)
        failTest(u"the reply to %1 has another id"_s.arg(QLatin1StringView(method)));
    return reply;
}

ToolReply Client::call(const char* tool, const QJsonObject& arguments)
{
    const QJsonValue result =
        request("tools/call", {{"name"_L1, QLatin1StringView(tool)}, {"arguments"_L1, arguments}})
            .value("result"_L1);
    return {result["content"_L1][0]["text"_L1].toString(), result["structuredContent"_L1].toObject(),
            QByteArray::fromBase64(result["content"_L1][1]["data"_L1].toString().toLatin1()),
            result["isError"_L1].toBool(true)};
}

QJsonObject Client::ask(const char* tool, QJsonObject arguments)
{
    arguments.insert("json"_L1, true);
    const ToolReply reply = call(tool, arguments);
    if (reply.isError)
        failTest(u"%1: %2"_s.arg(QLatin1StringView(tool), reply.text));
    return reply.json;
}

QString Client::transcript()
{
    static const QRegularExpression picture(uR"("data":"[^"]*+")"_s);
    m_transcript += m_server.readAllStandardError();
    return QString::fromUtf8(m_transcript).remove(picture);
}

VerbRun runVerb(const QString& folder, const QStringList& arguments, const QString& password,
                const QByteArray& input)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    launch(process, arguments, password);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace hexlens::test
