#pragma once

#include "core/render/figure.h"
#include "core/render/image_store.h"
#include "core/render/watched_piece.h"

namespace hexlens {

/// What a trait's painter works with.
struct TraitToPaint {
    const WatchedPiece* piece;
    TraitInPlay trait;
    ImageStore* images;

    const Fields& type() const { return trait.type().fields(); }
    /// Null if there is no such image, which the figure then notes as lacking.
    Picture::Pointer imageFor(Figure& figure, const QString& name) const;
};

/// Adds a trait to the figure of what is inside it.
using TraitPainter = void (*)(Figure& figure, const TraitToPaint& self);
using PainterRows = QList<std::pair<QString, TraitPainter>>;

PainterRows imagePainters();
PainterRows decorationPainters();
PainterRows shapePainters();
PainterRows vaslPainters();

/// A trait that has no painter, an unknown one included, shows what is inside it.
Figure figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking = false);
Figure figureOf(const WatchedPiece& piece, ImageStore& images);

inline const Piece& drawnPieceOf(const Entity& entity)
{
    return entity.face && entity.isPiece() ? *entity.face : entity.piece;
}

} // namespace hexlens
