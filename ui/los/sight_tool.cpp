#include "ui/los/sight_tool.h"

namespace hexlens {

SightTool::SightTool(Sights& sights, VisibilityLayer& visibility, MapView& view)
    : QObject(&view), m_sights(&sights), m_visibility(&visibility), m_view(&view)
{
    view.addLayer(*this);
    view.installEventFilter(this);
    connect(&sights, &Sights::changed, this, [this] {
        if (const los::Explanation* line = m_sights->explanation())
            m_visibility->setEye(line->from);
        m_view->update();
    });
    connect(&view, &MapView::pointerMoved, this, [this](std::optional<QPoint> onMap) {
        if (!onMap && std::exchange(m_snapPoint, std::nullopt))
            m_view->update();
    });
}

los::End SightTool::endAt(const QMouseEvent& event) const
{
    const los::LosMap& map = *m_sights->terrain().map();
    const QPoint point = map.frame().toLos(pointOf(event));
    const los::End nearest = los::nearestEnd(map, point);
    if (event.modifiers().testFlag(Qt::ControlModifier))
        return los::topFloorEnd(map, nearest.hex);
    // Most lines are between centres, so a vertex must be aimed at.
    const los::End centre = los::baseEnd(map, nearest.hex);
    const auto distanceTo = [&](const los::End& end) { return QLineF(point, los::aimOf(map, end)).length(); };
    return 2 * distanceTo(nearest) < distanceTo(centre) ? nearest : centre;
}

void SightTool::press(const QMouseEvent& event)
{
    m_pressedAt = pointOf(event);
    m_snapPoint.reset();
    if (!m_sights->terrain().map()) {
        m_sights->measure({m_pressedAt, m_pressedAt});
        return;
    }
    m_pointedAt = endAt(event);
    m_sights->look(*m_pointedAt, *m_pointedAt);
}

void SightTool::drag(const QMouseEvent& event)
{
    if (const los::Explanation* line = m_sights->explanation()) {
        const los::End target = endAt(event);
        if (std::exchange(m_pointedAt, target) != target)
            m_sights->look(line->from, target);
    } else if (m_sights->current()) {
        m_sights->measure({m_pressedAt, pointOf(event)});
    }
}

void SightTool::release(const QMouseEvent& event)
{
    drag(event);
}

void SightTool::hover(const QMouseEvent& event)
{
    const std::shared_ptr<const los::Battlefield> field = m_sights->terrain().field();
    if (!field)
        return;
    const los::LosMap& map = field->map();
    const los::End end = endAt(event);
    const QPoint snapPoint = map.frame().toMap(los::aimOf(map, end));
    if (std::exchange(m_snapPoint, snapPoint) != snapPoint)
        m_view->update();
    if (!m_sights->current())
        m_visibility->setEye(los::endAtLevel(*field, end.hex, m_eyeLevel));
}

void SightTool::climb(bool isUp, bool isSource)
{
    const std::shared_ptr<const los::Battlefield> field = m_sights->terrain().field();
    const auto next = [&](const los::End& end) {
        return isUp ? los::endAbove(*field, end) : los::endBelow(*field, end);
    };
    if (const los::Explanation* line = m_sights->explanation()) {
        m_sights->look(isSource ? next(line->from) : line->from, isSource ? line->to : next(line->to));
    } else if (const std::optional<los::End> eye = m_visibility->eye()) {
        m_eyeLevel = next(*eye).location.shownLevel();
        m_visibility->setEye(next(*eye));
    }
}

bool SightTool::hasLevels() const
{
    return m_sights->explanation() != nullptr
           || (m_visibility->isOn() && m_sights->terrain().map() != nullptr);
}

/// Ctrl+Up and Ctrl+Down would otherwise reorder the selected stack.
bool SightTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || m_view->toolInHand() != this || !hasLevels())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    event->setAccepted(key == Qt::Key_Up || key == Qt::Key_Down);
    return event->isAccepted();
}

bool SightTool::pressKey(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (hasLevels())
            climb(event.key() == Qt::Key_Up, event.modifiers().testFlag(Qt::ControlModifier));
        return hasLevels();
    case Qt::Key_Return:
    case Qt::Key_Enter: m_sights->pin(); return true;
    case Qt::Key_Escape:
        if (m_sights->current())
            m_sights->clear();
        else
            m_view->setToolInHand(nullptr);
        return true;
    default: return false;
    }
}

void SightTool::paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const
{
    for (const Sights::Line& line : m_sights->pinned())
        paintSightMark(painter, m_sights->markOf(line));
    if (const std::optional<Sights::Line>& line = m_sights->current())
        paintSightMark(painter, m_sights->markOf(*line));
    if (m_snapPoint && !m_visibility->isOn() && m_view->toolInHand() == this && m_sights->terrain().map())
        paintSightMark(painter, {{*m_snapPoint, *m_snapPoint}});
}

void SightTool::addToExport(Scene& /*scene*/, ActionMarks& marks, const GameView& view) const
{
    marks.sights = m_sights->marksFor(view);
}

} // namespace hexlens
