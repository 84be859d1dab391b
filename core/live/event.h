#pragma once

#include <QString>

namespace hexlens::live {

/// Something that the player should hear of. None holds an id or an address.
struct Event {
    enum class Kind : std::uint8_t {
        Rooms,
        Synchronized, ///< a whole game has been read, and ours is now that
        Agreed,       ///< a comparison has found nothing
        Unanswered,
        Asked,   ///< and was sent the game
        Offered, ///< a game has come unasked
        Talk,    ///< in the lobby
        Whisper,
        Invited, ///< `text` is the room
        Crossed,
        Settled,
        Offline,
        Online,
        Notice,
        Refused, ///< we have no seat, and will get none by waiting
    };

    Kind kind;
    QString text{};
    QString player{};
    int crossing = 0;

    /// Empty for `Rooms`.
    QString sentence() const;
};

} // namespace hexlens::live
