#include "ui/los/side_view.h"

#include "core/vasl/los/profile.h"

namespace hexlens {
namespace {

/// Eyes are a little above the ground, or the line would vanish in it.
constexpr double eyeHeight = 0.15;

QBrush obstacleBrush(const los::Terrain& terrain, const los::Profile::Point& point)
{
    if (point.hasSmoke)
        return {QColor(140, 140, 150), Qt::Dense4Pattern};

    if (!terrain.isObstacle)
        return {QColor(200, 160, 20), Qt::Dense3Pattern};
    return terrain.isBuilding() || terrain.isSideTerrain() ? QColor(105, 105, 115) : QColor(56, 120, 56);
}

std::pair<int, int> levelsShown(const los::Profile& profile)
{
    double lowest = std::min(profile.fromHeight, profile.toHeight);
    double highest = std::max(profile.fromHeight, profile.toHeight) + eyeHeight;
    for (const los::Profile::Point& point : profile.points) {
        lowest = std::min<double>(lowest, point.ground);
        highest = std::max(highest, point.top);
    }
    return {qFloor(lowest), std::max(qCeil(highest), qFloor(lowest) + 2)};
}

} // namespace

SideView::SideView(Sights& sights) : m_sights(&sights)
{
    setObjectName("sideView"_L1);
    setAccessibleName(tr("The line, seen from the side"));
    setToolTip(accessibleName());
    setMinimumWidth(70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&sights, &Sights::changed, this, qOverload<>(&QWidget::update));
}

void SideView::paintEvent(QPaintEvent* /*event*/)
{
    const los::Explanation* line = m_sights->explanation();
    if (!line)
        return;
    const std::shared_ptr<const los::Battlefield> field = m_sights->terrain().field();
    const los::Profile profile = los::profileOf(*field, line->from, line->to);
    const auto [lowest, highest] = levelsShown(profile);
    const int margin = fontMetrics().horizontalAdvance(u"-0"_s) + 6;
    const QRectF plot = QRectF(rect()).adjusted(margin, 8, -6, -10);
    const auto at = [&, bottom = lowest, top = highest](double along, double level) {
        return QPointF(plot.left() + along * plot.width(),
                       plot.bottom() - (level - bottom) / (top - bottom) * plot.height());
    };

    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    for (int level = lowest; level <= highest; level += (highest - lowest) / 7 + 1) {
        painter.setPen(palette().color(QPalette::Midlight));
        painter.drawLine(at(0, level), at(1, level));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, at(0, level).y() - 10, margin - 4, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(level));
    }
    const QSizeF column(
        std::max(plot.width() / static_cast<double>(std::max<std::size_t>(profile.points.size(), 1)), 1.0)
            + 1,
        0);
    double decidedAt = 1;
    for (const los::Profile::Point& point : profile.points) {
        const QPointF ground = at(point.along, point.ground);
        const QPointF top = at(point.along, point.top);
        painter.fillRect(QRectF(ground, column + QSizeF(0, height() - ground.y())), QColor(165, 140, 100));
        painter.fillRect(QRectF(top, column + QSizeF(0, ground.y() - top.y())),
                         obstacleBrush(field->map().terrain(point.terrain), point));
        if (line->trace.isBlocked() && point.pixel == line->trace.point)
            decidedAt = std::min(decidedAt, point.along);
    }

    const QLineF sight(at(0, profile.fromHeight + eyeHeight), at(1, profile.toHeight + eyeHeight));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Text), 2));
    painter.drawLine(sight.p1(), sight.pointAt(decidedAt));
    painter.setBrush(palette().base());
    painter.drawEllipse(sight.p1(), 3.5, 3.5);
    painter.drawEllipse(sight.p2(), 2.5, 2.5);
    if (line->trace.isBlocked()) {
        painter.setPen(QPen(QColor(sightInk::blocked), 2, Qt::DotLine));
        painter.drawLine(sight.pointAt(decidedAt), sight.p2());
        painter.setPen(QPen(QColor(sightInk::blocked), 2.5));
        painter.drawLine(sight.pointAt(decidedAt) - QPointF(0, 8), sight.pointAt(decidedAt) + QPointF(0, 8));
    }
}

} // namespace hexlens
