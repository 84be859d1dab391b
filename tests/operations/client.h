#pragma once

#include "tests/support/sample_folder.h"

#include <QProcess>

namespace hexlens::test {

struct ToolReply {
    QString text;
    QJsonObject json;
    QByteArray picture;
    bool isError;
};

/// Talks to a real `hexlens-cli mcp` over its standard input and output.
class Client {
public:
    explicit Client(const QString& folder, const QString& password = {}, const QStringList& options = {});
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    void send(const QByteArray& line) { m_server.write(line + '\n'); }
    /// Sends a line, and waits for one.
    QByteArray exchange(const QByteArray& line);
    QJsonObject request(const char* method, const QJsonObject& parameters = {});
    ToolReply call(const char* tool, const QJsonObject& arguments);
    ToolReply call(const char* tool, const QByteArray& arguments = "{}")
    {
        return call(tool, jsonOf(arguments));
    }
    /// A call that the test relies on, answered in JSON.
    QJsonObject ask(const char* tool, QJsonObject arguments);

    /// Every byte that the server has written, but for the pictures.
    QString transcript();

private:
    QProcess m_server;
    QByteArray m_transcript;
    int m_lastId = 0;
};

struct VerbRun {
    int exit;
    QString out;
    QString err;
};

VerbRun runVerb(const QString& folder, const QStringList& arguments, const QString& password = {},
                const QByteArray& input = {});

} // namespace hexlens::test
