#pragma once

#include "core/design/names/mention.h"
#include "core/piece/trait_type.h"

namespace hexlens {

Holding holdingOf(const Element& element, const QString& attribute);
Holding holdingOf(const TraitType& trait, const Field& field, bool isState);

} // namespace hexlens
