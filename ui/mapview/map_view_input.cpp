#include "ui/mapview/map_panes.h"
#include "ui/mapview/map_view.h"
#include "ui/mapview/stack_popup.h"

#include <QApplication>
#include <QMimeData>

namespace hexlens {

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Here Space first pans, and plays only if it did not.
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (key.key() == Qt::Key_Space || (m_toolInHand != nullptr && m_toolInHand->claimsKey(key))) {
            event->accept();
            return true;
        }
    }
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture && gesture->gestureType() == Qt::ZoomNativeGesture) {
        zoomAbout(m_camera.zoom() * (1 + gesture->value()), gesture->position());
        return true;
    }
    return QWidget::event(event);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    const bool isTrackpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPoint turned = event->angleDelta();
    if (!event->modifiers().testFlag(Qt::ControlModifier) && (isTrackpad || turned.y() == 0)) {
        panBy(-QPointF(event->pixelDelta().isNull() ? turned : event->pixelDelta()));
        return;
    }
    m_wheelRemainder += turned.y();
    const int notches = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (notches == 0)
        return;
    emit used();
    zoomAbout(m_camera.zoomAfter(notches), event->position());
}

void MapView::cancelDrag()
{
    if (MapTool* tool = std::exchange(m_tool, nullptr))
        tool->cancel();
    update();
}

void MapView::showCarried(std::shared_ptr<const CarriedPieces> carried)
{
    m_carried = std::move(carried);
    update();
}

void MapView::setToolInHand(std::optional<ToolId> tool)
{
    cancelDrag();
    m_popup->dismiss();
    m_toolInHand = tool ? m_tools.at(*tool).get() : nullptr;
    restoreCursor();
}

void MapView::restoreCursor()
{
    setCursor(m_toolInHand ? Qt::CrossCursor : Qt::ArrowCursor);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    emit used();
    m_popup->dismiss();
    cancelDrag();
    if (m_space == Space::Held)
        m_space = Space::UsedToPan;
    m_pressedAt = event->position();
    MapTool* leftTool = m_toolInHand ? m_toolInHand : m_selectTool.get();
    m_tool = event->button() == Qt::LeftButton && m_space == Space::Up ? leftTool : m_panTool.get();
    m_tool->press(*event);
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_tool)
        m_tool->drag(*event);
    const QPointF onMap = m_camera.toMap(event->position());
    if (m_tool == nullptr && m_toolInHand != nullptr)
        m_toolInHand->hover(*event);
    else if (!m_tool)
        m_popup->hoverAt(onMap);
    // In mid-drag this view gets the events, even while the pointer is over another pane.
    const QPointF onScreen = event->globalPosition();
    const MapPane* under = m_tool ? m_pane->panes().paneAt(onScreen.toPoint(), *m_pane) : nullptr;
    if (under == nullptr || under == m_pane) {
        emit pointerMoved(onMap.toPoint());
        return;
    }
    MapView& other = under->view();
    emit other.pointerMoved(other.camera().toMap(other.mapFromGlobal(onScreen)).toPoint());
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (MapTool* tool = std::exchange(m_tool, nullptr))
        tool->release(*event);
    if (event->button() == Qt::RightButton
        && (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        requestMenuAt(event->position());
}

void MapView::requestMenuAt(QPointF inWidget)
{
    const SceneItem* item = m_pane->scene().itemAt(m_camera.toMap(inWidget));
    if (item != nullptr && !m_document->selection().contains(item->id))
        m_document->select({item->id});
    emit menuRequested(mapToGlobal(inWidget.toPoint()));
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const SceneItem* item = m_pane->scene().itemAt(m_camera.toMap(event->position()));
    if (item == nullptr || m_toolInHand != nullptr || event->button() != Qt::LeftButton
        || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    const PieceId id = item->id;
    m_document->toggleExpanded(id);
    m_document->select(m_document->isExpanded(id) ? QList{id} : QList<PieceId>());
}

void MapView::hideEvent(QHideEvent* /*event*/)
{
    if (m_popup)
        m_popup->dismiss();
}

void MapView::leaveEvent(QEvent* /*event*/)
{
    m_popup->dismiss();
    if (m_toolInHand)
        m_toolInHand->leave();
    emit pointerMoved(std::nullopt);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (m_toolInHand != nullptr && m_toolInHand->pressKey(*event))
        return;
    const double stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 320 : 80;
    switch (event->key()) {
    case Qt::Key_Left: panBy({-stride, 0}); break;
    case Qt::Key_Right: panBy({stride, 0}); break;
    case Qt::Key_Up: panBy({0, -stride}); break;
    case Qt::Key_Down: panBy({0, stride}); break;
    case Qt::Key_Menu: emit menuRequested(mapToGlobal(rect().center())); break;
    case Qt::Key_Space:
        if (m_space == Space::Up) {
            m_space = Space::Held;
            setCursor(Qt::OpenHandCursor);
        }
        break;
    case Qt::Key_Escape:
        if (!m_tool)
            m_document->select({});
        cancelDrag();
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Space || event->isAutoRepeat()) {
        QWidget::keyReleaseEvent(event);
        return;
    }
    restoreCursor();
    if (std::exchange(m_space, Space::Up) == Space::Held)
        emit spaceTapped();
}

void MapView::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    emit used();
}

void MapView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_space = Space::Up;
    restoreCursor();
}

void MapView::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasFormat(slotMimeType))
        event->acceptProposedAction();
}

void MapView::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    emit used();
    emit slotDropped(QString::fromUtf8(event->mimeData()->data(slotMimeType)),
                     m_camera.toMap(event->position()).toPoint());
}

} // namespace hexlens
