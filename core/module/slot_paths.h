#pragma once

#include "core/base/xml.h"

namespace hexlens {

/// What a component is called in the path by which a trait names a slot. A slot with no name has its piece's.
QString nameInPaths(const Element& element);

} // namespace hexlens
