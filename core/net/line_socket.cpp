#include "core/net/line_socket.h"

namespace hexlens::live {
namespace {

constexpr qint64 readAhead = limits::mebibyte;
constexpr qint64 congestedBytes = 4 * limits::mebibyte;
constexpr qint64 mostQueuedBytes = 2 * longestLine;
constexpr Time longestStall{30'000};
constexpr Time longestSilence{20'000};

} // namespace

LineSocket::LineSocket(QTcpSocket* socket) : m_socket(socket)
{
    socket->setParent(nullptr);
    socket->setReadBufferSize(readAhead);
    m_sinceWriting.start();
    m_sinceProgress.start();
    const auto tune = [socket] {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    };
    if (socket->state() == QAbstractSocket::ConnectedState)
        tune();
    QObject::connect(socket, &QTcpSocket::connected, socket, tune);
    QObject::connect(socket, &QTcpSocket::bytesWritten, socket, [this] { m_sinceProgress.start(); });
}

LineSocket::~LineSocket()
{
    // One of its own signals may have led here.
    m_socket->disconnect();
    m_socket->flush();
    m_socket->abort();
    m_socket->deleteLater();
}

Result<std::optional<QByteArray>> LineSocket::nextLine(qint64 longest)
{
    constexpr qint64 portion = qint64{16} * 1024;
    while (m_lines.isEmpty() && m_socket->bytesAvailable() > 0) {
        Result<QList<QByteArray>> lines = m_reader.take(m_socket->read(portion), longest);
        TRY(lines);
        m_lines = std::move(*lines);
    }
    return m_lines.isEmpty() ? std::nullopt : std::optional(m_lines.takeFirst());
}

void LineSocket::write(const QByteArray& line)
{
    if (m_socket->state() != QAbstractSocket::ConnectedState || m_socket->bytesToWrite() > mostQueuedBytes)
        return;
    if (m_socket->bytesToWrite() == 0)
        m_sinceProgress.start();
    m_sinceWriting.start();
    m_socket->write(line);
    m_socket->write("\n");
}

void LineSocket::keepAlive()
{
    if (m_sinceWriting.hasExpired(longestSilence.count()))
        write({});
}

bool LineSocket::isCongested() const
{
    return m_socket->bytesToWrite() > congestedBytes;
}

bool LineSocket::isStalled() const
{
    const qint64 waiting = m_socket->bytesToWrite();
    return waiting > mostQueuedBytes || (waiting > 0 && m_sinceProgress.hasExpired(longestStall.count()));
}

} // namespace hexlens::live
