#include "ui/pack/pack_layer.h"

#include "core/gamepack/calculators/terrain_paint.h"
#include "ui/mapview/map_pane.h"

namespace hexlens {
namespace {

QColor colourOfReached(const ReachedHex& reached)
{
    if (reached.isFull)
        return {200, 200, 200};
    return reached.mustStop ? QColor(255, 170, 120) : QColor(170, 225, 255);
}

} // namespace

const pack::Ground* PackMarks::groundIn(const MapPane& pane) const
{
    return ground && &ground->map() == pane.map() ? ground.get() : nullptr;
}

bool PackLayer::liesUnderPieces() const
{
    const bool hasMarks = m_marks->showsTerrain || (m_marks->showsReach && !m_marks->reached.isEmpty());
    return hasMarks && m_marks->groundIn(*m_pane) != nullptr;
}

void PackLayer::paintUnderPieces(QPainter& painter, const QRectF& visible) const
{
    const pack::Ground* ground = m_marks->groundIn(*m_pane);
    if (!ground)
        return;
    if (m_marks->showsTerrain)
        pack::paintTerrain(painter, *ground, visible);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ReachedHex& place : m_marks->showsReach ? m_marks->reached : QList<ReachedHex>()) {
        QColor colour = colourOfReached(place);
        painter.setPen(QPen(colour.darker(170), 0));
        colour.setAlpha(110);
        painter.setBrush(colour);
        painter.drawPolygon((*ground)[place.hex].outline);
    }
}

void PackLayer::paintOverPieces(QPainter& painter, const QRectF& visible) const
{
    const pack::Ground* ground = m_marks->groundIn(*m_pane);
    if (ground == nullptr || !m_marks->showsReach)
        return;
    for (const ReachedHex& place : m_marks->reached) {
        const pack::Space& hex = (*ground)[place.hex];
        const QString marks = (place.mustStop ? u"*"_s : QString()) + (place.isFull ? u"!"_s : QString());
        if (visible.contains(hex.centre))
            pack::paintPlate(painter, hex.centre, pack::numberText(place.cost) + marks,
                             colourOfReached(place));
    }
}

} // namespace hexlens
