#pragma once

#include "core/play/automation/automation.h"

namespace hexlens {

/// Conceals those of the pieces that lie under a "?" counter of their nation, and reveals the others.
void adjustConcealment(Automation& play, const QList<Handle>& pieces);
/// A new "?" counter belongs to whoever places it.
Piece ownedByPlayer(Automation& play, Piece piece);
/// Whether it is another player's concealed unit or "?" counter. Neither takes a command, so that
/// nothing tells them apart.
bool isBehindConcealment(Automation& play, Handle piece);

} // namespace hexlens
