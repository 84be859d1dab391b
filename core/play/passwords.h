#pragma once

#include "core/game/game_view.h"

/// The way back from aliases to passwords. What these return must never be shown.
namespace hexlens {

/// The player behind an alias that `view` shows of `truth`, or the one who holds a side.
Result<PlayerId> findPlayer(const GameState& truth, const GameView& view, const QString& sideOrAlias);

/// For text of unknown shape. Only an alias that is a whole field is replaced, since the
/// viewpoint filter would not find a password inside a longer word again.
Result<QString> withPasswords(const GameState& truth, const GameView& view, const QString& text);

/// False if it is empty, or one of the words that VASSAL uses for no owner.
bool isUsablePassword(const PlayerId& password);

/// Replaces every whole field that equals `from`.
QString withFieldReplaced(QString text, const QString& from, const QString& to);

} // namespace hexlens
