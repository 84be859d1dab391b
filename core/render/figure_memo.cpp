#include "core/render/figure_memo.h"

#include "core/render/painters/painters.h"

namespace hexlens {
namespace {

bool isSamePiece(const Piece& a, const Piece& b)
{
    // The viewpoint filter makes a masked piece's type anew each time, from the same traits.
    return a.type != nullptr && (a.type == b.type || a.type->traits() == b.type->traits())
           && a.states == b.states && a.isMasked == b.isMasked;
}

} // namespace

Figure FigureMemo::figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking)
{
    const Entity& entity = piece.entity();
    Entry& entry = m_entries[entity.handle];
    const Piece& drawn = drawnPieceOf(entity);
    if (isSamePiece(entry.piece, drawn) && entry.id == entity.id
        && entry.dependencies.holdFor(piece, isPeeking))
        return entry.figure;
    entry = {entity.id,
             drawn,
             {},
             piece.place().map ? piece.asSeen().state->layouts.value(*piece.place().map) : nullptr,
             {}};
    entry.figure = hexlens::figureOf(WatchedPiece(piece, drawn, isPeeking, entry.dependencies), images);
    return entry.figure;
}

} // namespace hexlens
