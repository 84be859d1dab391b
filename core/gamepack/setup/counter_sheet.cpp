#include "core/gamepack/setup/counter_sheet.h"

#include "core/queries/piece_faces.h"
#include "core/render/contact_sheet.h"
#include "core/render/fonts.h"
#include "core/render/painters/painters.h"

namespace hexlens::pack {

QImage counterSheet(const GameView& view, const QList<Handle>& pieces, qsizetype firstNumber,
                    ImageStore& images)
{
    constexpr int side = 120;
    constexpr double largestScale = 4;
    const int count = toInt(pieces.size());
    const SheetCells cells{{2 * side + 20, side + 46}, std::clamp(count, 1, 5)};
    QImage sheet(cells.sizeFor(count), QImage::Format_RGB32);
    sheet.fill(contactSheetPaper);
    QPainter painter(&sheet);
    painter.setFont(plainFont(12));
    ScenePainter figures(painter, images, ScenePainter::Patience::Waits);
    Evaluation evaluation;
    for (int i = 0; i < count; ++i) {
        const QRect front(cells.cornerOf(i) + QPoint(6, 6), QSize(side, side));
        const PieceInPlay piece(view.asSeen(evaluation), view.entities()[pieces[i]]);
        figures.paint(figureOf(piece, images, true), front, largestScale);
        if (const Picture::Pointer back = images.image(backImageOf(piece.piece()));
            back && !back->size().isEmpty())
            painter.drawImage(
                front.topLeft() + QPoint(side + 4, 0),
                images.pixels(
                    {back, back->size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1})}));
        const auto write = [&](int line, const QString& text) {
            painter.drawText(front.bottomLeft() + QPoint(0, 15 * line),
                             painter.fontMetrics().elidedText(text, Qt::ElideMiddle, 2 * side));
        };
        write(1, u"%1. %2"_s.arg(QString::number(firstNumber + i), piece.name().simplified()));
        write(2, frontImageOf(piece.piece()));
    }
    return sheet;
}

} // namespace hexlens::pack
