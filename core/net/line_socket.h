#pragma once

#include "core/live/wire.h"

#include <QElapsedTimer>
#include <QTcpSocket>

namespace hexlens::live {

/// A connection that carries lines. It reads only when asked, so a sender who is faster than we are must
/// wait.
class LineSocket {
public:
    /// Takes the socket over.
    explicit LineSocket(QTcpSocket* socket);
    ~LineSocket();
    Q_DISABLE_COPY_MOVE(LineSocket)

    QTcpSocket& socket() const { return *m_socket; }
    /// None if no whole line has arrived.
    Result<std::optional<QByteArray>> nextLine(qint64 longest = longestLine);
    /// Whether `nextLine` has anything left to look at.
    bool hasInput() const { return !m_lines.isEmpty() || m_socket->bytesAvailable() > 0; }
    qsizetype unfinishedBytes() const { return m_reader.unfinishedBytes(); }

    void write(const QByteArray& line);
    /// An empty line after a long silence, by which a dead link is found out.
    void keepAlive();
    /// More is waiting to go out than a reader who keeps up would leave.
    bool isCongested() const;
    /// The other end has taken nothing for a long time, or far too much is waiting for it.
    bool isStalled() const;

private:
    QTcpSocket* m_socket;
    LineReader m_reader;
    QList<QByteArray> m_lines;
    QElapsedTimer m_sinceWriting;
    QElapsedTimer m_sinceProgress;
};

} // namespace hexlens::live
