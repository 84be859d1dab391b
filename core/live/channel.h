#pragma once

#include "core/live/rooms.h"

#include <functional>
#include <variant>

namespace hexlens::live {

/// The way to the other players: through a server, or straight to a peer.
class Channel {
public:
    using Write = std::function<void(const QByteArray& line)>;

    struct Nothing {};
    struct NewRooms {};
    struct Message {
        QByteArray text;
    };
    /// Something that the player should know.
    struct Trouble {
        QString text;
        bool endsLink = false;
    };
    using Heard = std::variant<Nothing, NewRooms, Message, Trouble>;

    Channel() = default;
    virtual ~Channel() = default;
    Q_DISABLE_COPY_MOVE(Channel)

    /// A peer has one room, which is the lobby, and no owner. A server also returns each step to its sender.
    virtual bool hasRooms() const = 0;
    virtual const QList<Room>& rooms() const = 0;

    /// Begins a new link.
    virtual void greet(const Person& me) = 0;
    virtual void describe(const Person& me) = 0;
    virtual void sayGoodbye() = 0;
    virtual Heard hear(const QByteArray& line) = 0;

    virtual void sendToRoom(const QString& room, const QByteArray& message) = 0;
    virtual void sendTo(const ConnectionId& person, const QByteArray& message) = 0;
    /// What follows `SYNC`, and who is asking by it.
    virtual QString signature() const = 0;
    virtual ConnectionId signerOf(const QString& signature) const = 0;

    /// A locked room's key is its owner's id.
    virtual void join(const QString& /*room*/, const ConnectionId& /*key*/) {}
    virtual void setLocked(const QString& /*room*/, bool /*isLocked*/) {}
    virtual void kick(const ConnectionId& /*person*/) {}
};

} // namespace hexlens::live
