#include "ui/tools/select_tool.h"

#include "core/render/paint.h"
#include "ui/mapview/map_view.h"

#include <QApplication>

namespace hexlens {
namespace {

bool addsToSelection(const QMouseEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

/// As in VASSAL, a closed stack is taken whole, and an expanded one or a hand piece by piece.
QList<PieceId> SelectTool::pileOf(const SceneItem& item) const
{
    if (m_document->isExpanded(item.id) || m_document->map()->stacking.isHand)
        return {item.id};
    QList<PieceId> pile;
    for (const SceneItem& other : m_document->scene().items) {
        if (other.pile == item.pile && other.id != item.id)
            pile.append(other.id);
    }
    return pile + QList{item.id};
}

void SelectTool::press(const QMouseEvent& event)
{
    m_pressedInWidget = event.position();
    m_start = m_end = m_view->camera().toMap(event.position());
    m_gesture = Gesture::Pressed;
    m_selectedBefore = m_document->selection();
    const SceneItem* item = m_document->scene().itemAt(m_start);
    m_grabbed = item ? std::optional(item->id) : std::nullopt;
    if (!item) {
        if (!addsToSelection(event))
            m_document->select(m_selectedBefore = {});
        return;
    }

    const QList<PieceId> pile = event.modifiers().testFlag(Qt::AltModifier) ? QList{item->id} : pileOf(*item);
    const bool wasSelected = m_selectedBefore.contains(item->id);
    QList<PieceId> others = m_selectedBefore;
    others.removeIf([&](const PieceId& id) { return pile.contains(id); });
    if (addsToSelection(event))
        m_document->select(wasSelected ? others : others + pile);
    else if (!wasSelected)
        m_document->select(pile);
}

void SelectTool::drag(const QMouseEvent& event)
{
    m_end = m_view->camera().toMap(event.position());
    if (m_gesture == Gesture::Pressed
        && (event.position() - m_pressedInWidget).manhattanLength() >= QApplication::startDragDistance()) {
        const QList<PieceId> selection = m_document->selection();
        const Entities& entities = m_document->view()->entities();
        const Entity* grabbed =
            m_grabbed && selection.contains(*m_grabbed) ? entities.find(*m_grabbed) : nullptr;
        m_gesture = grabbed ? Gesture::Carrying : Gesture::Banding;
        m_grabbedAt = grabbed ? entities.placeOf(*grabbed).position : QPoint();
        const QSet<PieceId> carried(selection.begin(), selection.end());
        m_ghosts.items.clear();
        std::ranges::copy_if(m_document->scene().items, std::back_inserter(m_ghosts.items),
                             [&](const SceneItem& item) { return carried.contains(item.id); });
        for (SceneItem& item : m_ghosts.items)
            item.figure.beneath = item.figure.above = {};
    }
    if (m_gesture == Gesture::Carrying)
        emit m_view->carriedOver(event.globalPosition().toPoint());
    m_view->update();
}

QList<PieceId> SelectTool::piecesInBand() const
{
    const QRectF band = QRectF(m_start, m_end).normalized();
    const QSet<PieceId> already(m_selectedBefore.begin(), m_selectedBefore.end());
    QList<PieceId> pieces;
    for (const SceneItem& item : m_document->scene().items) {
        if (band.contains(item.position) && !already.contains(item.id)
            && !m_document->view()->entities()[item.pile].isDeck())
            pieces.append(item.id);
    }
    return pieces;
}

void SelectTool::release(const QMouseEvent& event)
{
    m_end = m_view->camera().toMap(event.position());
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const SceneItem* clicked = m_grabbed ? m_document->scene().itemOf(*m_grabbed) : nullptr;
    if (gesture == Gesture::Banding)
        m_document->select(m_selectedBefore + piecesInBand());
    else if (gesture == Gesture::Carrying && m_grabbed && m_view->rect().contains(event.position().toPoint()))
        emit m_view->selectionDropped(*m_grabbed, m_grabbedAt + (m_end - m_start).toPoint(),
                                      event.modifiers());
    else if (gesture == Gesture::Pressed && clicked && event.modifiers() == Qt::NoModifier)
        m_document->select(pileOf(*clicked));
    m_view->update();
}

void SelectTool::paintCarried(QPainter& painter) const
{
    const QPoint shift = (m_end - m_start).toPoint();
    const QPoint landing =
        m_document->view()->state().layout(m_document->map()->index).snap(m_grabbedAt + shift);
    const QTransform toWidget = m_view->camera().transform();
    painter.setPen(QPen(m_view->palette().highlight(), 3));
    painter.setBrush(QColor(255, 255, 255, 150));
    painter.drawEllipse(toWidget.map(QPointF(landing)), 9, 9);

    painter.setOpacity(0.75);
    painter.setWorldTransform(QTransform::fromTranslate(shift.x(), shift.y()) * toWidget);
    ScenePainter(painter, *m_document->images(), ScenePainter::Patience::DrawsReady)
        .paintPieces(m_ghosts, m_view->camera().visibleArea().translated(-shift));
}

void SelectTool::paint(QPainter& painter) const
{
    if (m_gesture == Gesture::Carrying)
        paintCarried(painter);
    if (m_gesture != Gesture::Banding)
        return;
    QColor tint = m_view->palette().highlight().color();
    painter.setPen(QPen(tint, 1.5));
    tint.setAlpha(50);
    painter.setBrush(tint);
    painter.drawRect(m_view->camera().transform().mapRect(QRectF(m_start, m_end).normalized()));
}

} // namespace hexlens
