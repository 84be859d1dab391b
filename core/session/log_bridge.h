#pragma once

#include "core/codec/chain.h"
#include "core/game/log_series.h"

namespace hexlens {

/// The step that leads from one game to another that was loaded apart from it, with `remark` in its chat.
Step bridgeBetween(GameState from, GameState to, ChainForm form, const QString& remark);

/// The step that takes the place of a later log's start when several logs become one. It brings in whatever
/// that start has and the steps before it do not give, such as a player who joined between two logs, and it
/// says so in the chat if the log does not follow on.
Step bridgeTo(const Chapter& chapter, const Timeline& timeline, ChainForm form);

} // namespace hexlens
