#pragma once

#include "core/game/piece_in_play.h"
#include "core/render/figure.h"
#include "core/render/image_store.h"

namespace hexlens {

/// What a trait's painter works with.
struct Easel {
    const PieceInPlay* piece;
    TraitInPlay trait;
    ImageStore* images;
    /// The owner is taking a close look, so a masked piece shows its face.
    bool isPeeking;

    const Fields& type() const { return trait.type().fields(); }
};

/// Adds a trait to the figure of what is inside it.
using TraitPainter = void (*)(Figure& figure, const Easel& easel);
using PainterRows = QList<std::pair<QString, TraitPainter>>;

PainterRows imagePainters();
PainterRows decorationPainters();
PainterRows shapePainters();
PainterRows vaslPainters();

/// A trait that has no painter, an unknown one included, shows what is inside it.
Figure figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking = false);

} // namespace hexlens
