#pragma once

#include "core/live/channel.h"

namespace hexlens::live {

class ServerChannel final : public Channel {
public:
    ServerChannel(QString module, Write write) : m_module(std::move(module)), m_write(std::move(write)) {}

    bool hasRooms() const override { return true; }
    const QList<Room>& rooms() const override { return m_rooms; }
    void greet(const Person& me) override;
    void describe(const Person& me) override;
    void sayGoodbye() override { m_write("!BYE"); }
    Heard hear(const QByteArray& line) override;
    void sendToRoom(const QString& room, const QByteArray& message) override;
    void sendTo(const ConnectionId& person, const QByteArray& message) override;
    QString signature() const override { return writeProperties(m_me.info()); }
    ConnectionId signerOf(const QString& signature) const override;
    void join(const QString& room, const ConnectionId& key) override;
    void setLocked(const QString& room, bool isLocked) override;
    void kick(const ConnectionId& person) override;

private:
    QString pathTo(const QStringList& parts) const;
    void forward(const QStringList& path, const QByteArray& message);
    void readList(const QString& entries);
    void applyRoomInfos();

    QString m_module;
    Write m_write;
    Person m_me{};
    QList<Room> m_rooms;
    Properties m_roomInfos;
};

} // namespace hexlens::live
