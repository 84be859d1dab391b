#include "ui/mapview/carried_pieces.h"

#include "ui/mapview/map_pane.h"

namespace hexlens {

void CarriedPieces::paint(QPainter& painter, const MapPane& pane) const
{
    if (!pane.map())
        return;
    const Document& document = pane.document();
    const Camera& camera = pane.view().camera();
    const QPoint landing = document.view()->state().layout(pane.map()->index).snap(grabbedAt + shift);
    const QTransform toWidget = camera.transform();
    painter.save();
    painter.setPen(QPen(pane.palette().highlight(), 3));
    painter.setBrush(QColor(255, 255, 255, 150));
    painter.drawEllipse(toWidget.map(QPointF(landing)), 9, 9);

    painter.setOpacity(0.75);
    painter.setWorldTransform(QTransform::fromTranslate(shift.x(), shift.y()) * toWidget);
    ScenePainter(painter, *document.images(), ScenePainter::Patience::DrawsReady)
        .paintPieces(ghosts, camera.visibleArea().translated(-shift));
    painter.restore();
}

} // namespace hexlens
