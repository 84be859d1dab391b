#pragma once

#include "ui/document/desktop.h"

namespace hexlens {

/// The system's keyring and loudspeaker. Neither is touched until it is needed.
Desktop systemDesktop();

/// Its two parts, which a build may lack.
void addKeyring(Desktop& desktop);
void addLoudspeaker(Desktop& desktop);

} // namespace hexlens
