#pragma once

#include "core/module/module.h"

namespace hexlens {

/// The slot with this gpid, or else the one with this name. A palette's slots go before the others.
Result<PieceSlot> slotNamed(const Module& module, const QString& wanted);

} // namespace hexlens
