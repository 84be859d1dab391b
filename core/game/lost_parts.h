#pragma once

#include "core/codec/save_file.h"
#include "core/module/module.h"

namespace hexlens {

/// Adds to a position that broke off what the module knows of the rest. Above all that is the decks: a
/// save has them after their cards, which would otherwise lie open. A sound save is left as it is.
Result<void> restoreLostParts(SaveFile& save, const Module::Pointer& module, Diagnostics& diagnostics);

/// VASSAL takes a save that lacks its mark of being set up for a new game, and adds the at-start stacks and
/// decks.
Result<void> setUpIfUnmarked(SaveFile& save, const Module::Pointer& module, Diagnostics& diagnostics);

} // namespace hexlens
