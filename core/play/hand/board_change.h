#pragma once

#include "core/play/draft.h"

namespace hexlens {

/// Keeps every piece on the same spot of its board, once the draft has laid VASL's boards out anew. Hidden
/// pieces go too, so nothing is reported, and no pile joins another. `origins` are those of
/// `order::SetBoards`.
void movePiecesWithBoards(Draft& draft, const MapDefinition& map,
                          const std::optional<QList<qsizetype>>& origins);

} // namespace hexlens
