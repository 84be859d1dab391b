#include "core/net/server.h"

namespace hexlens::live {
namespace {

constexpr Time tendingPause{50};
constexpr Time timeToRegister{10'000};
/// Of lines that have not ended, over all connections.
constexpr qint64 mostUnfinishedBytes = 4 * longestLine;
/// Then the other connections have their turn.
constexpr int linesInATurn = 64;

} // namespace

Server::Server() : m_relay([this](Caller to, const QByteArray& line) { send(to, line); })
{
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] { accept(); });
    m_listener.setListenBacklogSize(toInt(mostConnections));
    m_tending.setInterval(tendingPause);
    m_tending.callOnTimeout([this] { tend(); });
}

Server::~Server()
{
    // The last words of whoever hosts are still on their way to the others.
    for (auto& [caller, connection] : m_connections) {
        connection.lines->socket().disconnect();
        connection.lines->socket().waitForReadyRead(0);
        readSome(caller, connection);
    }
}

Result<void> Server::listen(const Address& address)
{
    const QHostAddress host =
        address.host == "localhost"_L1 ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(address.host);
    if (host.isNull())
        return fail(Tr::tr("To listen, give this computer's number and not its name. 127.0.0.1 is for this "
                           "computer alone, and 0.0.0.0 for every network."));
    if (!m_listener.listen(host, address.port))
        return fail(Tr::tr("Cannot listen on %1: %2.").arg(address.toString(), m_listener.errorString()));
    return {};
}

Address Server::ownAddress() const
{
    const QHostAddress host = m_listener.serverAddress();
    if (host == QHostAddress::AnyIPv4)
        return Address::onThisComputer(m_listener.serverPort());
    return {host == QHostAddress::AnyIPv6 ? u"::1"_s : host.toString(), m_listener.serverPort()};
}

void Server::accept()
{
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        auto lines = std::make_unique<LineSocket>(socket);
        if (connectionCount() >= mostConnections)
            continue;
        const Caller caller{++m_callers};
        m_connections.emplace(caller, Connection{std::move(lines)}).first->second.age.start();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, caller] { serve(caller); });
        if (!m_tending.isActive())
            m_tending.start();
    }
}

bool Server::isCongested(Caller caller) const
{
    const auto found = m_connections.find(caller);
    return found != m_connections.end() && found->second.lines->isCongested();
}

void Server::send(Caller to, const QByteArray& line)
{
    m_connections.at(to).lines->write(line);
    if (isCongested(to))
        m_congested.insert(to);
}

bool Server::readSome(Caller caller, Connection& connection)
{
    connection.waitsFor.removeIf([&](Caller reader) { return !isCongested(reader); });
    for (int count = 0; count < linesInATurn && connection.waitsFor.isEmpty(); ++count) {
        const qsizetype unfinished = connection.lines->unfinishedBytes();
        const Result<std::optional<QByteArray>> line =
            connection.lines->nextLine(m_relay.knows(caller) ? longestLine : 4 * longestInfo);
        const qsizetype growth = connection.lines->unfinishedBytes() - unfinished;
        m_unfinishedBytes += growth;
        if (!line || (growth > 0 && m_unfinishedBytes > mostUnfinishedBytes && unfinished > limits::mebibyte))
            return false;
        const std::optional<QByteArray>& text = *line;
        if (!text)
            break;
        m_congested.clear();
        if (!m_relay.hear(caller, *text))
            return false;
        connection.waitsFor = m_congested;
    }
    return true;
}

void Server::serve(Caller caller)
{
    const auto found = m_connections.find(caller);
    if (found == m_connections.end())
        return;
    Connection& connection = found->second;
    if (!readSome(caller, connection))
        drop(caller);
    else if (connection.lines->hasInput() && connection.waitsFor.isEmpty()
             && !std::exchange(connection.hasTurnDue, true))
        QTimer::singleShot(0, &m_listener, [this, caller] {
            if (m_connections.contains(caller))
                m_connections.at(caller).hasTurnDue = false;
            serve(caller);
        });
}

void Server::drop(Caller caller)
{
    m_unfinishedBytes -= m_connections.at(caller).lines->unfinishedBytes();
    m_connections.erase(caller);
    m_relay.forget(caller);
}

void Server::tend()
{
    QList<Caller> ended;
    QList<Caller> waiting;
    for (const auto& [caller, connection] : m_connections) {
        LineSocket& lines = *connection.lines;
        const bool isClosed = lines.socket().state() != QAbstractSocket::ConnectedState;
        if ((isClosed && !lines.hasInput()) || lines.isStalled()
            || (!m_relay.knows(caller) && connection.age.hasExpired(timeToRegister.count())))
            ended.append(caller);
        else if (lines.hasInput())
            waiting.append(caller);
        lines.keepAlive();
    }
    std::ranges::for_each(ended, [&](Caller caller) { drop(caller); });
    std::ranges::for_each(waiting, [&](Caller caller) { serve(caller); });
    m_relay.sendLists([&](Caller caller) { return !isCongested(caller); });
    if (m_connections.empty())
        m_tending.stop();
}

} // namespace hexlens::live
