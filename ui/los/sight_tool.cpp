#include "ui/los/sight_tool.h"

namespace hexlens {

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
    return 4 * distanceTo(nearest) < distanceTo(centre) ? nearest : centre;
}

void SightTool::press(const QMouseEvent& event)
{
    m_pressedAt = pointOf(event);
    m_snapPoint.reset();
    if (!hasTerrain()) {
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
    if (!hasTerrain())
        return;
    const std::shared_ptr<const los::Battlefield> field = m_sights->terrain().field();
    const los::LosMap& map = field->map();
    const los::End end = endAt(event);
    const QPoint snapPoint = map.frame().toMap(los::aimOf(map, end));
    if (std::exchange(m_snapPoint, snapPoint) != snapPoint)
        m_pane->view().update();
    if (!m_sights->current())
        m_visibility->setEye(los::endAtLevel(*field, end.hex, m_eyeLevel));
}

void SightTool::leave()
{
    if (std::exchange(m_snapPoint, std::nullopt))
        m_pane->view().update();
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
    return m_sights->explanation() != nullptr || (m_visibility->isOn() && hasTerrain());
}

/// Ctrl+Up and Ctrl+Down would otherwise reorder the selected stack.
bool SightTool::claimsKey(const QKeyEvent& event) const
{
    return (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down) && hasLevels();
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
            m_pane->panes().takeTool({});
        return true;
    default: return false;
    }
}

bool SightTool::fadesPieces() const
{
    return m_sights->current() && m_pane->map() == m_pane->panes().active().map();
}

void SightTool::paint(QPainter& painter) const
{
    if (!m_snapPoint || m_visibility->isOn() || !hasTerrain())
        return;
    painter.save();
    painter.setWorldTransform(m_pane->view().camera().transform());
    paintSightMark(painter, {{*m_snapPoint, *m_snapPoint}});
    painter.restore();
}

} // namespace hexlens
