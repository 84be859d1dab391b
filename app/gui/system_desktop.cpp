#include "app/gui/system_desktop.h"

namespace hexlens {

Desktop systemDesktop()
{
    Desktop desktop;
#ifdef HEXLENS_KEEPS_PASSWORD
    addKeyring(desktop);
#endif
#ifdef HEXLENS_PLAYS_SOUND
    addLoudspeaker(desktop);
#endif
    return desktop;
}

} // namespace hexlens
