#pragma once

#include "core/vasl/boards/shared_tables.h"
#include "core/vasl/los/battlefield.h"

namespace hexlens::los {

/// Adds the light or the gunflash that a piece of this name gives in its hex, if any (E1.8, E1.9).
void addLights(Battlefield& field, const QList<LightEntry>& table, const QString& name, HexId hex);

} // namespace hexlens::los
