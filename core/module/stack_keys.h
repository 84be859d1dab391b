#pragma once

#include "core/module/map_definition.h"

namespace hexlens {

/// The keys that move a piece within its stack or deck on a map: the arrows, unless the module has others.
struct StackKeys {
    QString top;
    QString bottom;
    QString up;
    QString down;

    static StackKeys of(const MapDefinition& map);
};

} // namespace hexlens
