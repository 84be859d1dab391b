#pragma once

#include "core/piece/registry.h"

/// Each family's rows of the registry. `builtInTraits` gathers them.
namespace hexlens {

TraitRows actionTraits();
TraitRows basicTraits();
TraitRows dataTraits();
TraitRows decorationTraits();
TraitRows labelTraits();
TraitRows layerTraits();
TraitRows linkTraits();
TraitRows restrictionTraits();
TraitRows rotationTraits();
TraitRows secretTraits();
TraitRows vaslTraits();

} // namespace hexlens
