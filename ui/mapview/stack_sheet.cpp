#include "ui/mapview/stack_sheet.h"

#include "core/piece/traits/secrets.h"
#include "core/queries/chat.h"
#include "core/render/fonts.h"
#include "core/render/painters/painters.h"
#include "core/render/sealed_document.h"
#include "ui/models/row_model.h"

#include <QAbstractTextDocumentLayout>

#include <ranges>

namespace hexlens {
namespace {

constexpr int sheetPadding = 6;
constexpr qsizetype mostPiecesOnASheet = 48;
constexpr int narrowestCaption = 92;

/// The owner of a card that lies face down sees its face only if the module says so.
bool peeksOnRollover(const Piece& piece)
{
    return std::ranges::any_of(piece.type->traits(), [](const TraitType::Pointer& trait) {
        return trait->is(field::mask) && trait->fields().flag(field::mask.peekOnRollover);
    });
}

} // namespace

StackSheet::StackSheet(const StackView& shown, const std::shared_ptr<const GameView>& view,
                       ImageStore& images, const QWidget& owner, QSize room)
    : m_look(shown.look), m_ink(owner.palette().text().color()), m_paper(owner.palette().base().color())
{
    // A module chooses its ink for its own paper, or else for white.
    if (m_look.ink || m_look.paper) {
        m_ink = toColour(m_look.ink.value_or(Rgba{}));
        m_paper =
            m_look.paper ? toColour(m_look.paper) : QColor(m_ink.lightness() > 160 ? Qt::black : Qt::white);
    }
    QFont bold = owner.font();
    bold.setBold(true);
    m_summary = write(shown.summary, view->module(), bold);
    if (shown.terrainAround && m_look.drawsPieces)
        m_cells.push_back({{},
                           centredRect(m_look.terrainSize).translated(*shown.terrainAround),
                           QSizeF(m_look.terrainSize) * m_look.terrainZoom,
                           write(shown.terrainCaption, view->module(), owner.font())});
    Evaluation evaluation;
    for (const auto& [handle, caption] :
         shown.pieces | std::views::take(m_look.drawsPieces ? mostPiecesOnASheet : 0)) {
        const Entity& piece = view->entities()[handle];
        Figure figure = piece.isPiece() ? figureOf(PieceInPlay(view->asSeen(evaluation), piece), images,
                                                   peeksOnRollover(piece.piece))
                                        : pieceFigure(view, handle)(images);
        const QSizeF size = figure.markBounds().size() * m_look.zoom;
        m_cells.push_back(
            {std::move(figure), std::nullopt, size, write(caption, view->module(), owner.font())});
    }

    constexpr int mostTries = 10;
    constexpr double shrinking = 0.8;
    for (int tries = 0; tries < mostTries; ++tries) {
        layOut(std::pow(shrinking, tries), room.width());
        if (m_size.boundedTo(room) == m_size)
            break;
    }
}

/// Null for no words.
std::unique_ptr<QTextDocument> StackSheet::write(const QString& text, const Module& module, const QFont& font)
{
    const bool isHtml = m_look.isHtml || text.startsWith("<html>"_L1, Qt::CaseInsensitive);
    const QString plain = isHtml ? withoutMarkup(text) : text.simplified();
    if (plain.isEmpty() && !text.contains("<img"_L1))
        return nullptr;
    m_words.append(plain);
    std::unique_ptr<QTextDocument> words = sealedDocument(module.shownAssets());
    words->setDefaultFont(font);
    words->setDocumentMargin(0);
    words->setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    if (isHtml)
        words->setHtml(withBoundedNesting(text));
    else
        words->setPlainText(plain);
    return words;
}

void StackSheet::layOut(double scale, int width)
{
    int top = sheetPadding;
    int widest = 0;
    if (m_summary) {
        m_summary->setTextWidth(std::min(width - 2 * sheetPadding, 6 * narrowestCaption));
        widest = qCeil(m_summary->idealWidth()) + 2 * sheetPadding;
        top += qCeil(m_summary->size().height()) + sheetPadding / 2;
    }
    QPoint next(sheetPadding, top);
    int bottom = top;
    for (Cell& cell : m_cells) {
        QSize size = (cell.fullSize * scale).toSize();
        if (cell.caption) {
            cell.caption->setTextWidth(std::max(size.width(), narrowestCaption));
            size.setWidth(qCeil(std::max(cell.caption->textWidth(), cell.caption->idealWidth())));
        }
        if (next.x() > sheetPadding && next.x() + size.width() + sheetPadding > width)
            next = {sheetPadding, bottom};
        cell.picture = {next, size};
        const int captionHeight = cell.caption ? qCeil(cell.caption->size().height()) + 2 : 0;
        bottom = std::max(bottom, cell.picture.bottom() + captionHeight + sheetPadding);
        next.rx() += size.width() + sheetPadding;
        widest = std::max(widest, next.x());
    }
    m_size = {widest, std::max(bottom, top + sheetPadding / 2)};
    if (m_summary)
        m_summary->setTextWidth(widest - 2 * sheetPadding);
    // One row stands in the middle under a wider summary.
    const int spare = next.y() == top ? (widest - next.x()) / 2 : 0;
    for (Cell& cell : m_cells)
        cell.picture.translate(spare, 0);
}

void StackSheet::paintWords(QPainter& painter, const QTextDocument& words, QPointF topLeft) const
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, m_ink);
    painter.save();
    painter.translate(topLeft);
    words.documentLayout()->draw(&painter, context);
    painter.restore();
}

QList<Sprite> StackSheet::paint(QPainter& painter, const Scene& scene, ImageStore& images) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(90, 90, 90));
    painter.setBrush(m_paper);
    painter.drawRoundedRect(QRectF(QPointF(), m_size).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (m_summary)
        paintWords(painter, *m_summary, QPoint(sheetPadding, sheetPadding));

    ScenePainter pictures(painter, images, ScenePainter::Patience::DrawsReady);
    for (const Cell& cell : m_cells) {
        if (cell.terrain) {
            const double zoom = static_cast<double>(cell.picture.height()) / cell.terrain->height();
            painter.save();
            painter.translate(QRectF(cell.picture).center());
            painter.scale(zoom, zoom);
            painter.translate(-QRectF(*cell.terrain).center());
            painter.setClipRect(*cell.terrain);
            pictures.paintBoards(scene, *cell.terrain);
            painter.restore();
        } else {
            pictures.paint(cell.figure, cell.picture, m_look.zoom);
        }
        if (cell.caption)
            paintWords(painter, *cell.caption, cell.picture.bottomLeft() + QPoint(0, 3));
    }
    return pictures.missing();
}

} // namespace hexlens
