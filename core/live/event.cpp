#include "core/live/event.h"

#include "core/base/text.h"

namespace hexlens::live {

QString Event::sentence() const
{
    switch (kind) {
    case Kind::Synchronized:
        return player.isEmpty() ? Tr::tr("You have taken the game that was offered.")
                                : Tr::tr("You now have the game as %1 has it.").arg(player);
    case Kind::Asked: return Tr::tr("%1 has asked for the game, and was sent it.").arg(player);
    case Kind::Offered:
        return Tr::tr("A whole game has arrived that you did not ask for. Yours stays as it is, unless you "
                      "take theirs.");
    case Kind::Talk: return u"%1: %2"_s.arg(player, text);
    case Kind::Whisper: return Tr::tr("%1, to you alone: %2").arg(player, text);
    case Kind::Invited: return Tr::tr("%1 invites you to the room \"%2\".").arg(player, text);
    case Kind::Settled: return Tr::tr("%1 has brought the games into line.").arg(player);
    case Kind::Offline:
        return Tr::
            tr("The connection is broken, and is being tried again. What you do meanwhile will be sent. %1")
                .arg(text);
    case Kind::Online: return Tr::tr("The connection is back.");
    default: return text;
    }
}

} // namespace hexlens::live
