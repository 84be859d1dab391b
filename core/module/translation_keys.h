#pragma once

#include "core/base/xml.h"

namespace hexlens {

/// What stands before an attribute's name in the key of its translation: `Map.Main..Board.North.`
QString translationPrefixOf(const Element& element, const QString& parentPrefix);

} // namespace hexlens
