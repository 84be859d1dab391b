#pragma once

#include "core/live/rooms.h"

#include <QHash>

#include <functional>

namespace hexlens::live {

/// A server that VASSAL and Hexlens can join. It holds no game: it keeps the rooms, and passes messages on.
class Relay {
public:
    enum class Caller : quint64 {};
    using Send = std::function<void(Caller to, const QByteArray& line)>;

    explicit Relay(Send send) : m_send(std::move(send)) {}

    /// False if the caller's connection is to end.
    bool hear(Caller caller, const QByteArray& line);
    void forget(Caller caller);
    bool knows(Caller caller) const { return m_guests.contains(caller); }
    /// Tells of the rooms that have changed. Changes close together share one list, and a caller who is not
    /// ready gets the latest one later.
    void sendLists(const std::function<bool(Caller)>& isReady);

private:
    struct Guest {
        QString module;
        QString room;
        QString id;
        QString info;
        quint64 listSeen = 0;
    };
    struct Meeting {
        QList<Caller> members; ///< the first is the owner
        quint64 openedAt = 0;
        bool isLocked = false;
    };
    /// Those who play one module.
    struct Hall {
        QHash<QString, Meeting> rooms;
        QHash<QString, Caller> byId;
        quint64 changedAt = 0;
    };

    bool admit(Caller caller, const QString& fields);
    void join(Caller caller, const QStringList& fields);
    void lockRoom(Caller caller, const Properties& infos);
    void describe(Caller caller, const QString& info);
    void kick(Caller caller, const QString& id);
    void forward(Caller caller, const QByteArray& fields);
    QList<Caller> addressees(const Hall& hall, const QStringList& path) const;
    void move(Caller caller, const QString& room);
    void leaveRoom(Caller caller);
    bool ownsRoom(Caller caller);
    QList<QByteArray> listsOf(const QString& module) const;

    Send m_send;
    QHash<Caller, Guest> m_guests;
    QHash<QString, Hall> m_halls;
    quint64 m_changes = 0;
};

} // namespace hexlens::live
