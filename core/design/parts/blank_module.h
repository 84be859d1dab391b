#pragma once

#include "core/design/module_draft.h"

namespace hexlens {

/// A module that plays: a map with numbered hexes, a die, and a palette with one counter to model others on.
/// `path` is where it is meant to go.
Result<ModuleDraft> blankModule(const QString& path);

} // namespace hexlens
