#include "core/render/piece_tags.h"

#include "core/game/piece_tag.h"
#include "core/render/fonts.h"

namespace hexlens {
namespace {

struct TaggedPile {
    QPoint position;
    QRect bounds;
    QStringList tags;
};

/// Piles of different layers that share a place are taken as one, so that their tags do not overlap.
QList<TaggedPile> taggedPiles(const Scene& scene, const QRect& area)
{
    QList<TaggedPile> piles;
    QHash<Handle, qsizetype> byPile;
    QHash<std::pair<int, int>, qsizetype> byPlace;
    for (const SceneItem& item : scene.items) {
        if (item.id.isEmpty() || !item.bounds.intersects(area))
            continue;
        const std::pair place(item.position.x(), item.position.y());
        const qsizetype index = byPile.value(item.pile, byPlace.value(place, piles.size()));
        if (index == piles.size())
            piles.append({item.position, {}, {}});
        byPile.insert(item.pile, index);
        byPlace.insert(place, index);
        piles[index].bounds = item.bounds;
        piles[index].tags.prepend(pieceTag(item.id));
    }
    return piles;
}

struct TaggedCell {
    QString name;
    QPoint centre;
    double pitch;
};

std::optional<TaggedCell> cellUnder(const Scene& scene, QPoint position)
{
    for (const SceneBoard& board : scene.boards) {
        const QPoint point = board.placed.toBoard(position);
        const Grid* grid =
            board.placed.bounds.contains(position) ? board.placed.board->grid().gridAt(point) : nullptr;
        if (grid == nullptr || grid->pitch() <= 0)
            continue;
        if (const std::optional<Cell> cell = grid->cellAt(point))
            return TaggedCell{grid->name(cell->centre).value_or(GridName{}).text,
                              board.placed.toMap(cell->centre), grid->pitch()};
    }
    return std::nullopt;
}

QString tagLines(const QStringList& tags)
{
    constexpr qsizetype most = 6;
    constexpr qsizetype onLine = 3;
    QStringList shown = tags.mid(0, tags.size() > most ? most - 1 : most);
    if (tags.size() > most)
        shown.append(u"+%1"_s.arg(tags.size() - shown.size()));
    QStringList lines;
    for (qsizetype i = 0; i < shown.size(); i += onLine)
        lines.append(shown.mid(i, onLine).join(u' '));
    return lines.join(u'\n');
}

void drawPlate(QPainter& painter, const QString& text, QPointF anchor, Qt::AlignmentFlag edge,
               const QColor& paper)
{
    const QRectF box = painter.boundingRect(QRectF(anchor, QSizeF()), int{Qt::AlignHCenter} | int{edge}, text)
                           .adjusted(-2, 0, 2, 0);
    painter.fillRect(box, paper);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintPieceTags(QPainter& painter, const Scene& scene, const QRect& area)
{
    const QTransform toPicture = painter.worldTransform();
    painter.save();
    painter.setWorldTransform({});
    painter.setPen(Qt::black);
    for (const TaggedPile& pile : taggedPiles(scene, area)) {
        const QRectF box = toPicture.mapRect(QRectF(pile.bounds));
        QPointF foot(box.center().x(), box.bottom() + 12);
        if (const std::optional<TaggedCell> cell = cellUnder(scene, pile.position);
            cell && !cell->name.isEmpty()) {
            // The name goes where the grid's overlay has it, and the tags end where the next name begins.
            const double spacing = cell->pitch * toPicture.m11();
            const QPointF top = toPicture.map(QPointF(cell->centre)) - QPointF(0, spacing * 0.46);
            painter.setFont(plainFont(std::clamp(qRound(spacing / 6), 8, 15)));
            drawPlate(painter, cell->name, top, Qt::AlignTop, Qt::white);
            foot = {toPicture.map(QPointF(pile.position)).x(), std::min(foot.y(), top.y() + spacing)};
        }
        painter.setFont(plainFont(std::clamp(qRound(box.width() / 5.5), 9, 12)));
        drawPlate(painter, tagLines(pile.tags), foot, Qt::AlignBottom, QColor(255, 236, 130));
    }
    painter.restore();
}

} // namespace hexlens
