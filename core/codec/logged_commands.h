#pragma once

#include "core/codec/save_file.h"

namespace hexlens {

/// False for the `null` that VASSAL logs for a command that has no encoding.
bool isLogged(const Slice& leaf);

/// The commands of one top-level item of a log, without their prefix, as VASSAL replays them. In a group that
/// begins with a change to a piece, it makes one change of two that follow each other for the same piece. So
/// what it could not log between them, such as `OldX`, reaches the replay after all.
QList<Slice> loggedCommandsOf(const CommandNode& item);

} // namespace hexlens
