#pragma once

#include "core/game/command.h"

namespace hexlens {

/// Tells which part of the game a restoring command sets, such as one player's seat or one map's
/// boards. Empty for any other command.
QStringList subjectOf(const command::Command& parsed);

} // namespace hexlens
