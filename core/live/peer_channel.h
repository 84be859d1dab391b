#pragma once

#include "core/live/channel.h"

namespace hexlens::live {

/// VASSAL's own, which protects nothing.
constexpr auto usualNetworkPassword = "xyzzy"_L1;

/// A call to one VASSAL that listens for peers.
class PeerChannel final : public Channel {
public:
    PeerChannel(QString networkPassword, Write write)
        : m_password(std::move(networkPassword)), m_write(std::move(write))
    {
    }

    bool hasRooms() const override { return false; }
    const QList<Room>& rooms() const override { return m_rooms; }
    void greet(const Person& me) override;
    void describe(const Person& me) override;
    void sayGoodbye() override { m_write("BYE"); }
    Heard hear(const QByteArray& line) override;
    void sendToRoom(const QString& room, const QByteArray& message) override;
    void sendTo(const ConnectionId& /*person*/, const QByteArray& message) override
    {
        sendToRoom({}, message);
    }
    QString signature() const override { return m_me.id.text(); }
    ConnectionId signerOf(const QString& signature) const override { return ConnectionId(signature); }

private:
    QByteArray info() const;
    Heard meet(const QString& info);

    QString m_password;
    Write m_write;
    Person m_me{};
    /// Peers hear each other only in rooms of one name, and VASSAL translates it.
    QString m_theirRoom = lobbyName;
    QList<Room> m_rooms;
};

} // namespace hexlens::live
