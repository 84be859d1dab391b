#pragma once

#include "core/live/relay.h"
#include "core/net/address.h"
#include "core/net/line_socket.h"

#include <QTcpServer>
#include <QTimer>

#include <unordered_map>

namespace hexlens::live {

/// A `Relay` on a port. It reports to nobody.
class Server {
public:
    Server();
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// Port 0 takes a free one.
    Result<void> listen(const Address& address);
    /// By which this computer reaches it.
    Address ownAddress() const;
    qsizetype connectionCount() const { return std::ssize(m_connections); }

private:
    using Caller = Relay::Caller;

    struct Connection {
        std::unique_ptr<LineSocket> lines;
        QElapsedTimer age{};
        /// Readers who must take what this one has sent them, before more of it is read.
        QSet<Caller> waitsFor{};
        bool hasTurnDue = false;
    };

    void accept();
    void serve(Caller caller);
    /// False if the connection is to end.
    bool readSome(Caller caller, Connection& connection);
    void send(Caller to, const QByteArray& line);
    bool isCongested(Caller caller) const;
    void drop(Caller caller);
    void tend();

    QTcpServer m_listener;
    QTimer m_tending;
    Relay m_relay;
    std::unordered_map<Caller, Connection> m_connections;
    quint64 m_callers = 0;
    qint64 m_unfinishedBytes = 0;
    QSet<Caller> m_congested; ///< by the line that is being relayed
};

} // namespace hexlens::live
