#include "ui/mapview/selection_outline.h"

#include <QPainter>

namespace hexlens {
namespace {

constexpr QColor selectionBlue(0, 110, 230);

void paintShapes(QPainter& painter, const QList<const SceneItem*>& items, const QTransform& toWidget)
{
    // One outline for each pile, or a stack's lower outlines would cross its top counter.
    QMap<Handle, QPainterPath> piles;
    for (const SceneItem* item : items)
        piles[item->pile] |= item->figure.outline().translated(item->position);
    for (const QPainterPath& pile : std::as_const(piles)) {
        const QPainterPath outline = toWidget.map(pile);
        painter.strokePath(outline, QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(outline, QPen(selectionBlue, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void paintBoxes(QPainter& painter, const QList<const SceneItem*>& items, const QTransform& toWidget)
{
    QHash<Handle, QRect> piles;
    for (const SceneItem* item : items)
        piles[item->pile] |= toWidget.mapRect(item->figure.shapeBounds().translated(item->position));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    QList<QRect> boxes = piles.values();
    for (const QColor& colour : {selectionBlue, selectionBlue, QColor(Qt::white)}) {
        painter.setPen(QPen(colour, 0));
        painter.drawRects(boxes);
        for (QRect& box : boxes)
            box.adjust(-1, -1, 1, 1);
    }
    painter.restore();
}

} // namespace

void paintSelection(QPainter& painter, const Scene& scene, const QList<PieceId>& selection,
                    const Camera& camera)
{
    if (selection.isEmpty())
        return;
    const QSet<PieceId> selected(selection.begin(), selection.end());
    const QRectF visible = camera.visibleArea();
    QList<const SceneItem*> items;
    for (const SceneItem& item : scene.items) {
        if (visible.intersects(item.bounds) && selected.contains(item.id))
            items.append(&item);
    }
    constexpr qsizetype mostShapesInAFrame = 150;
    (items.size() <= mostShapesInAFrame ? paintShapes : paintBoxes)(painter, items, camera.transform());
}

} // namespace hexlens
