#pragma once

#include "core/play/draft.h"

/// What an edit by hand says in the chat: only what an observer could see. It is never translated,
/// since the log goes to other players.
namespace hexlens {

void reportMoves(Draft& draft, const QList<Handle>& pieces);
void reportRestack(Draft& draft, Handle piece, bool isUpwards);
/// Reports each of the pieces in which an observer could see a change.
void reportChanges(Draft& draft, const QList<Handle>& pieces);
/// `wording` takes the name and the place that each piece has in `state`.
void reportPieces(Draft& draft, const GameState& state, const QList<Handle>& pieces, const QString& wording);

} // namespace hexlens
