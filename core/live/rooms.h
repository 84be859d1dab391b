#pragma once

#include "core/base/ids.h"
#include "core/live/wire.h"

namespace hexlens::live {

/// VASSAL makes its own from the player's password, so none is ever shown.
using ConnectionId = Id<struct ConnectionTag>;

/// The same in every language.
constexpr auto lobbyName = "Main Room"_L1;

/// Someone at the other end of a link, as they describe themselves.
struct Person {
    ConnectionId id;
    QString name{};
    QString client{};
    QString moduleVersion{};
    /// Hexlens players with the same mark know each other's steps by the same names.
    QString gameMark{};

    static Person of(const Properties& info);
    /// With an id that nobody can foresee.
    static Person ourselves(const QString& name, const QString& moduleVersion);
    Properties info() const;
    bool usesHexlens() const { return client.contains("Hexlens"_L1); }

    bool operator==(const Person&) const = default;
};

struct Room {
    QString name;
    QList<Person> people{}; ///< in the order of their arrival
    ConnectionId owner{};
    bool isLocked = false;

    const Person* find(const ConnectionId& id) const;

    bool operator==(const Room&) const = default;
};

/// Fails for a name that the protocol cannot address.
Result<void> checkRoomName(const QString& name);
/// Letters and digits that nobody can foresee.
QString randomWord();

} // namespace hexlens::live
