#pragma once

#include "core/play/automation/automation.h"

namespace hexlens {

/// What every basic piece does with its map's keys for the order of a stack. They work in a deck too, which
/// is how modules put a card at the bottom.
void restackByKey(Automation& play, Handle piece, const Key& key);

} // namespace hexlens
