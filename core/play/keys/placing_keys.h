#pragma once

#include "core/play/keys/trait_keys.h"

namespace hexlens {

/// What the Place Marker trait does. VASL has traits with the same fields.
void placeMarker(const Actor& self);

} // namespace hexlens
