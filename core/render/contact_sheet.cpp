#include "core/render/contact_sheet.h"

#include "core/render/fonts.h"
#include "core/render/painters/painters.h"

#include <cmath>

namespace hexlens {

Result<QImage> renderContactSheet(const GameView& view, const QList<Handle>& pieces, ImageStore& images)
{
    constexpr QRect pictureBox(10, 8, 100, 90);
    constexpr QRect captionBox(3, 100, 114, 38);
    const int count = toInt(pieces.size());
    if (count == 0)
        return fail(Tr::tr("There are no pieces to put on a contact sheet."));
    const int columns = std::min(count, std::max(10, static_cast<int>(std::ceil(std::sqrt(count)))));
    const SheetCells cells{{120, 140}, columns};
    const QSize size = cells.sizeFor(count);
    if (qint64{size.width()} * size.height() > limits::imagePixels)
        return fail(Tr::tr("%n pieces are too many for one contact sheet.", nullptr, count));

    Evaluation evaluation;
    QImage sheet(size, QImage::Format_RGB32);
    const auto draw = [&](ScenePainter::Patience patience) {
        sheet.fill(contactSheetPaper);
        QPainter painter(&sheet);
        painter.setFont(plainFont(10));
        ScenePainter figures(painter, images, patience);
        for (int i = 0; i < count; ++i) {
            const QPoint corner = cells.cornerOf(i);
            const PieceInPlay piece(view.asSeen(evaluation), view.entities()[pieces[i]]);
            figures.paint(figureOf(piece, images, true), pictureBox.translated(corner));
            painter.drawText(captionBox.translated(corner),
                             Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, piece.shownName());
        }
        return figures.missing();
    };
    prepareSprites(draw(ScenePainter::Patience::DrawsReady), images);
    draw(ScenePainter::Patience::Waits);
    return sheet;
}

} // namespace hexlens
