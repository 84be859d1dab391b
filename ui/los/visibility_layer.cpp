#include "ui/los/visibility_layer.h"

#include "core/render/fonts.h"
#include "core/vasl/los/end_text.h"

namespace hexlens {
namespace {

QColor inkOf(los::Verdict verdict)
{
    switch (verdict) {
    case los::Verdict::Clear: return sightInk::clear;
    case los::Verdict::Hindered: return sightInk::hindered;
    case los::Verdict::Blocked: return {15, 15, 35};
    case los::Verdict::NoData: break;
    }
    return Qt::white;
}

} // namespace

const los::LosMap* VisibilityLayer::shadedMap() const
{
    const TerrainModel& terrain = m_visibility->terrain();
    return terrain.isShownIn(*m_pane) && !m_visibility->sightings().empty() ? terrain.map().get() : nullptr;
}

void VisibilityLayer::paintHex(QPainter& painter, const los::LosMap& map,
                               std::span<const los::VisibleEnd> stack) const
{
    const los::Hex& hex = map.hex(stack.front().end.hex);
    const auto base =
        std::ranges::find(stack, hex.base, [](const los::VisibleEnd& seen) { return seen.end.location; });
    const los::VisibleEnd& ground = base == stack.end() ? stack.front() : *base;
    if (ground.verdict != los::Verdict::Clear) {
        QColor shade = inkOf(ground.verdict);
        shade.setAlpha(ground.verdict == los::Verdict::Blocked ? 150 : 105);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawConvexPolygon(hex.border.corners.data(), los::sideCount);
    }
    constexpr double smallestLegibleZoom = 0.3;
    if (m_pane->view().camera().zoom() < smallestLegibleZoom)
        return;
    if (ground.verdict == los::Verdict::Hindered) {
        painter.setPen(Qt::black);
        painter.drawText(QRect(hex.centre - QPoint(20, 28), QSize(40, 24)), Qt::AlignCenter,
                         u"+%1"_s.arg(ground.hindrances));
    }
    // A hex with floors gets a bar for each, the cellar lowest.
    const int count = toInt(stack.size());
    painter.setPen(QPen(Qt::white, 0));
    for (int i = 0; count > 1 && i < count; ++i) {
        painter.setBrush(inkOf(stack[i].verdict));
        painter.drawRect(hex.centre.x() + 10, hex.centre.y() + 4 * count - 8 * (i + 1), 14, 7);
    }
}

bool VisibilityLayer::liesUnderPieces() const
{
    return shadedMap() != nullptr;
}

void VisibilityLayer::paintUnderPieces(QPainter& painter, const QRectF& visible) const
{
    const los::LosMap* map = shadedMap();
    if (!map)
        return;
    const std::vector<los::VisibleEnd>& sightings = m_visibility->sightings();
    const los::MapFrame& frame = map->frame();
    const QRect inSight(frame.toLos(visible.topLeft().toPoint()),
                        frame.toLos(visible.bottomRight().toPoint()));
    painter.translate(frame.origin);
    painter.scale(frame.magnification, frame.magnification);
    painter.setClipRect(map->pixels().rect());
    painter.setFont(plainFont(18, 1));
    for (auto first = sightings.begin(); first != sightings.end();) {
        const auto last = std::find_if(first, sightings.end(), [&](const los::VisibleEnd& seen) {
            return seen.end.hex != first->end.hex;
        });
        if (inSight.intersects(map->hex(first->end.hex).border.bounds()))
            paintHex(painter, *map, {first, last});
        first = last;
    }
}

void VisibilityLayer::paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const
{
    const los::LosMap* map = shadedMap();
    const std::optional<los::End>& eye = m_visibility->eye();
    if (map == nullptr || !eye || m_sights->explanation() != nullptr) // a line labels its own ends
        return;
    const QPoint point = map->frame().toMap(los::aimOf(*map, *eye));
    paintSightMark(painter, {{point, point}, los::endText(*map, *eye)});
}

} // namespace hexlens
