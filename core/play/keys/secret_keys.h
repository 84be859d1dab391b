#pragma once

#include "core/play/keys/trait_keys.h"

namespace hexlens {

/// Whether the player may take this mask off or put it on.
bool maySwitchMask(const Actor& self);
/// Masks the piece for the player, or unmasks it.
void setMasked(const Actor& self, bool isMasked);
/// The parts of a mask's keys that are the same in VASL's.
void bindMasking(TraitKeys& keys);

} // namespace hexlens
