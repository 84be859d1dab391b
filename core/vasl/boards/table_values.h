#pragma once

#include "core/base/xml.h"

/// VASL's tables keep everything in attributes, and are read more leniently than a build file:
/// spaces around a value do not count, and a whole number may have a fraction.
namespace hexlens {

/// Within `limits::coordinate`.
std::optional<double> realIn(const Element& row, const char* attribute);
std::optional<int> numberIn(const Element& row, const char* attribute);
bool flagIn(const Element& row, const char* attribute);

} // namespace hexlens
