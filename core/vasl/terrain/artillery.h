#pragma once

#include "core/vasl/boards/shared_tables.h"
#include "core/vasl/los/battlefield.h"

namespace hexlens::los {

/// Adds the fire or the smoke of an artillery counter that lies in this hex.
void addArtillery(Battlefield& field, const CounterEntry& entry, const Hex& hex);

} // namespace hexlens::los
