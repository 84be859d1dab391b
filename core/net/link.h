#pragma once

#include "core/live/peer_channel.h"
#include "core/live/table.h"
#include "core/net/server.h"

namespace hexlens::live {

/// Whom to call.
struct Destination {
    enum class Kind : std::uint8_t {
        Server,
        OwnServer, ///< one that is started for this link, and listens at the address
        Peer,
    };

    Kind kind;
    Address address;
    QString networkPassword = usualNetworkPassword;
};

/// A table with its connection. Once that has stood, it is made again whenever it breaks, after growing
/// pauses. A first call that fails is told as `Refused`.
class Link {
public:
    static Result<std::unique_ptr<Link>> open(const Destination& destination, const Module::Pointer& module,
                                              const QString& name, Sitter& sitter);
    /// Leaves the table.
    ~Link();
    Q_DISABLE_COPY_MOVE(Link)

    Table& table() { return m_table; }
    const Address& address() const { return m_address; }

private:
    Link(const Destination& destination, std::unique_ptr<Server> server, const Module::Pointer& module,
         const QString& name, Sitter& sitter);
    std::unique_ptr<Channel> channelTo(const Destination& destination, const Module& module);
    void call();
    void read();
    void breakOff(const QString& reason);
    void tick();

    std::unique_ptr<Server> m_server;
    Address m_address;
    Sitter* m_sitter;
    QElapsedTimer m_age;
    Table m_table;
    std::unique_ptr<LineSocket> m_lines;
    QElapsedTimer m_sinceCalling;
    QTimer m_ticking;
    QTimer m_reading;
    QTimer m_retrying;
    Time m_pause{};
    bool m_hasStood = false;
};

} // namespace hexlens::live
