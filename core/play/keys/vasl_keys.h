#pragma once

#include "core/play/automation/automation.h"

namespace hexlens {

bool isConcealmentCounter(const Piece& piece);
/// Conceals those of the pieces that the action has put under a "?" counter of their nation, and reveals
/// those from which it has taken one.
void adjustConcealment(Automation& play, const QList<Handle>& pieces);
/// A new "?" counter belongs to whoever places it.
Piece ownedByPlayer(Automation& play, Piece piece);
/// Whether it is another player's concealed unit or "?" counter. Neither takes a command, so that
/// nothing tells them apart.
bool isBehindConcealment(Automation& play, Handle piece);

} // namespace hexlens
