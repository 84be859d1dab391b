#pragma once

#include "ui/document/desktop.h"

namespace hexlens {

/// The system's keyring and loudspeaker. Neither is touched until it is needed.
Desktop systemDesktop();

} // namespace hexlens
