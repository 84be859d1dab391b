#include "core/render/painters/painters.h"

namespace hexlens {

Figure figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking)
{
    static const QHash<QString, TraitPainter> painters = [] {
        const PainterRows rows = imagePainters() + decorationPainters() + shapePainters() + vaslPainters();
        return QHash<QString, TraitPainter>(rows.begin(), rows.end());
    }();
    if (piece.reading().state->module->isStandIn())
        return Figure::of(images.blank(piece.name()));

    if (const Entity& entity = piece.entity(); entity.face && entity.isPiece()) {
        Entity drawn = entity;
        drawn.piece = std::exchange(drawn.face, std::nullopt).value_or(entity.piece);
        return figureOf({piece.reading(), drawn}, images);
    }

    Figure figure;
    for (qsizetype i = piece.piece().traitCount() - 1; i >= 0; --i) {
        if (const TraitPainter paint = painters.value(piece.piece().trait(i).prefix()))
            paint(figure, {&piece, {piece, i}, &images, isPeeking});
    }
    return figure;
}

} // namespace hexlens
