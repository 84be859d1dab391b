#include "ui/pack/terrain_brush.h"

namespace hexlens {

void TerrainBrush::setGround(pack::Ground::Pointer ground)
{
    // A stroke goes on while the pack is read again after the one before.
    if (!ground || !m_ground || &ground->map() != &m_ground->map()
        || ground->hexes().size() != m_ground->hexes().size())
        cancel();
    m_ground = std::move(ground);
}

std::optional<TerrainBrush::Spot> TerrainBrush::spotAt(QPointF onMap) const
{
    const std::optional<pack::SpaceIndex> hex = hasGround() ? m_ground->at(onMap.toPoint()) : std::nullopt;
    if (!hex || !m_kind.isHexside)
        return hex ? std::optional(Spot(*hex, *hex)) : std::nullopt;
    const QList<pack::Hexside>& sides = (*m_ground)[*hex].sides;
    const auto nearest = std::ranges::min_element(sides, {}, [&](const pack::Hexside& side) {
        return QLineF(onMap, (*m_ground)[side.to].centre).length();
    });
    return nearest == sides.end() ? std::nullopt
                                  : std::optional(pack::TerrainEdit::spotOf(*hex, nearest->to));
}

void TerrainBrush::extendStroke(QPointF onMap)
{
    m_hovered = spotAt(onMap);
    if (m_hovered && !m_stroke.contains(*m_hovered)) {
        // A drag takes only the hexsides whose middle it passes, not all that meet at a corner.
        const QLineF across((*m_ground)[m_hovered->first].centre, (*m_ground)[m_hovered->second].centre);
        if (!m_kind.isHexside || m_stroke.isEmpty()
            || QLineF(across.center(), onMap).length() < across.length() / 6)
            m_stroke.append(*m_hovered);
    }
    m_pane->view().update();
}

QStringList TerrainBrush::painted(QStringList kinds, bool keepsOthers) const
{
    const pack::Pack& rules = m_ground->pack();
    const auto hasCost = [&](const QString& name) {
        const qsizetype index = pack::indexOfName(rules.terrain, name);
        return index >= 0 && rules.terrain[index].cost.isSet();
    };
    if (!m_kind.isHexside && !keepsOthers && hasCost(m_kind.name))
        kinds.removeIf(hasCost);
    if (m_kind.isHexside) // "none" goes with no other kind
        kinds.removeIf([&](const QString& kind) {
            return kind == pack::plainHexside || m_kind.name == pack::plainHexside;
        });
    kinds.append(m_kind.name);
    return kinds;
}

void TerrainBrush::finishStroke(Qt::KeyboardModifiers modifiers)
{
    const QList<Spot> stroke = std::exchange(m_stroke, {});
    if (stroke.isEmpty() || m_kind.name.isEmpty())
        return;
    m_store->edit([&](const QJsonObject& json) {
        pack::TerrainEdit edit(json, *m_ground);
        const bool erases = edit.kindsAt(stroke.first()).contains(m_kind.name, Qt::CaseInsensitive);
        for (const Spot& spot : stroke) {
            QStringList kinds = edit.kindsAt(spot);
            kinds.removeIf([&](const QString& kind) { return folded(kind) == folded(m_kind.name); });
            edit.setKinds(spot, erases ? kinds : painted(kinds, modifiers.testFlag(Qt::ShiftModifier)));
        }
        return edit.appliedTo(json);
    });
}

void TerrainBrush::press(const QMouseEvent& event)
{
    m_stroke.clear();
    drag(event);
}

void TerrainBrush::drag(const QMouseEvent& event)
{
    extendStroke(m_pane->view().camera().toMap(event.position()));
}

void TerrainBrush::release(const QMouseEvent& event)
{
    finishStroke(event.modifiers());
}

void TerrainBrush::cancel()
{
    m_stroke.clear();
    m_hovered.reset();
}

void TerrainBrush::hover(const QMouseEvent& event)
{
    const std::optional<Spot> spot = spotAt(m_pane->view().camera().toMap(event.position()));
    if (std::exchange(m_hovered, spot) != spot)
        m_pane->view().update();
}

void TerrainBrush::leave()
{
    if (std::exchange(m_hovered, std::nullopt))
        m_pane->view().update();
}

bool TerrainBrush::pressKey(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape) {
        m_pane->panes().takeTool({});
        return true;
    }
    if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter)
        return false;
    extendStroke(m_pane->view().camera().centre());
    finishStroke(event.modifiers());
    return true;
}

void TerrainBrush::paint(QPainter& painter) const
{
    if (!hasGround())
        return;
    const QTransform toWidget = m_pane->view().camera().transform();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(QColor(255, 255, 255, 110));
    for (const Spot& spot :
         m_hovered && !m_stroke.contains(*m_hovered) ? m_stroke + QList{*m_hovered} : m_stroke) {
        const pack::Space& hex = (*m_ground)[spot.first];
        if (spot.first == spot.second && !hex.outline.isEmpty())
            painter.drawPolygon(toWidget.map(hex.outline));
        else
            painter.drawEllipse(toWidget.map(QLineF(hex.centre, (*m_ground)[spot.second].centre).center()), 8,
                                8);
    }
    // Where Enter paints.
    const QPointF middle = toWidget.map(m_pane->view().camera().centre());
    painter.drawLine(middle - QPointF(5, 0), middle + QPointF(5, 0));
    painter.drawLine(middle - QPointF(0, 5), middle + QPointF(0, 5));
    painter.restore();
}

} // namespace hexlens
