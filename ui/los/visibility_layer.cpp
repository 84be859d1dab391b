#include "ui/los/visibility_layer.h"

#include "core/los/end_text.h"
#include "core/render/fonts.h"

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

VisibilityLayer::VisibilityLayer(const Document& document, TerrainModel& terrain, MapView& view)
    : QObject(&view), m_terrain(&terrain), m_view(&view)
{
    view.addLayer(*this);
    connect(&terrain, &TerrainModel::mapChanged, this, [this] {
        m_eye.reset();
        forget();
    });
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Viewpoint)) {
            forget();
            survey();
        }
    });
    connect(&terrain, &TerrainModel::countersChanged, this, &VisibilityLayer::survey);
}

void VisibilityLayer::setOn(bool isOn)
{
    m_isOn = isOn;
    survey();
}

void VisibilityLayer::setEye(const std::optional<los::End>& eye)
{
    if (std::exchange(m_eye, eye) != eye)
        survey();
}

void VisibilityLayer::forget()
{
    m_job.cancel();
    if (!std::exchange(m_sightings, {}).empty())
        m_view->update();
}

void VisibilityLayer::survey()
{
    if (!m_isOn || !m_eye || !m_terrain->map()) {
        forget();
        return;
    }
    // One at a time: were each cancelled by the next, a moving pointer would never see a result.
    m_isStale = m_job.isRunning();
    if (m_isStale)
        return;
    m_job.start([field = m_terrain->field(),
                 eye = *m_eye](const Progress& /*progress*/) { return los::visibilityFrom(*field, eye); },
                [this](std::vector<los::Sighting> sightings) {
                    m_sightings = std::move(sightings);
                    m_view->update();
                    if (m_isStale)
                        survey();
                });
}

void VisibilityLayer::paintHex(QPainter& painter, const los::LosMap& map,
                               std::span<const los::Sighting> stack) const
{
    const los::Hex& hex = map.hex(stack.front().end.hex);
    const auto base =
        std::ranges::find(stack, hex.base, [](const los::Sighting& seen) { return seen.end.location; });
    const los::Sighting& ground = base == stack.end() ? stack.front() : *base;
    if (ground.verdict != los::Verdict::Clear) {
        QColor shade = inkOf(ground.verdict);
        shade.setAlpha(ground.verdict == los::Verdict::Blocked ? 150 : 105);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawConvexPolygon(hex.border.corners.data(), los::sideCount);
    }
    constexpr double smallestLegibleZoom = 0.3;
    if (m_view->camera().zoom() < smallestLegibleZoom)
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

void VisibilityLayer::paintUnderPieces(QPainter& painter, const QRectF& visible) const
{
    const los::LosMap::Pointer map = m_terrain->map();
    if (!map || m_sightings.empty())
        return;
    const los::MapFrame& frame = map->frame();
    const QRect inSight(frame.toLos(visible.topLeft().toPoint()),
                        frame.toLos(visible.bottomRight().toPoint()));
    painter.translate(frame.origin);
    painter.scale(frame.magnification, frame.magnification);
    painter.setClipRect(map->pixels().rect());
    painter.setFont(plainFont(18, 1));
    for (auto first = m_sightings.begin(); first != m_sightings.end();) {
        const auto last = std::find_if(first, m_sightings.end(), [&](const los::Sighting& seen) {
            return seen.end.hex != first->end.hex;
        });
        if (inSight.intersects(map->hex(first->end.hex).border.bounds()))
            paintHex(painter, *map, {first, last});
        first = last;
    }
}

void VisibilityLayer::paintOverPieces(QPainter& painter, const QRectF& /*visible*/) const
{
    const los::LosMap::Pointer map = m_terrain->map();
    if (!map || !m_eye || m_sightings.empty())
        return;
    const QPoint eye = map->frame().toMap(los::aimOf(*map, *m_eye));
    paintSightMark(painter, {{eye, eye}, los::endText(*map, *m_eye)});
}

} // namespace hexlens
