#include "core/render/painters/painters.h"

namespace hexlens {

Picture::Pointer TraitToPaint::imageFor(Figure& figure, const QString& name) const
{
    Picture::Pointer picture = images->image(name);
    if (picture && !picture->problem().isEmpty())
        figure.lacking.append(std::exchange(picture, nullptr));
    return picture;
}

Figure figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking)
{
    Dependencies unused;
    return figureOf(WatchedPiece(piece, drawnPieceOf(piece.entity()), isPeeking, unused), images);
}

Figure figureOf(const WatchedPiece& piece, ImageStore& images)
{
    static const QHash<QString, TraitPainter> painters = [] {
        const PainterRows rows = imagePainters() + decorationPainters() + shapePainters() + vaslPainters();
        return QHash<QString, TraitPainter>(rows.begin(), rows.end());
    }();
    if (piece.module().isStandIn())
        return Figure::of(images.blank(piece.name()));

    if (hasPrototypeLeft(piece.piece())) {
        TraitPool pool(piece.module().traits());
        if (const std::optional<Piece> whole = piece.module().prototypes().expandLeftIn(piece.piece(), pool))
            return figureOf(piece.drawnAs(*whole), images);
    }

    const Glossary& glossary = piece.module().glossary();
    Figure figure;
    for (qsizetype i = piece.piece().traitCount() - 1; i >= 0; --i) {
        if (const TraitPainter paint = painters.value(piece.piece().trait(i).prefix()))
            paint(figure, {&piece, {piece, i, &glossary}, &images});
    }
    if (figure.marks.empty() && !figure.lacking.isEmpty()) {
        const Figure standIn = Figure::of(figure.lacking.first());
        figure.overlay(standIn);
        figure.widenShape(standIn.bounds);
        figure.widenBounds(standIn.bounds);
    }
    return figure;
}

} // namespace hexlens
