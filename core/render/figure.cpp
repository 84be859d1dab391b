#include "core/render/figure.h"

#include "core/base/limits.h"

#include <algorithm>

namespace hexlens {
namespace {

/// Rounds outwards, but not for the last bits that a quarter turn leaves.
QRect enclosingRect(const QRectF& area)
{
    constexpr double dust = 1e-6;
    constexpr double far = limits::coordinate;
    const QRectF within = area & QRectF(-far, -far, 2 * far, 2 * far);
    return within.isEmpty() ? QRect(0, 0, 0, 0) : within.adjusted(dust, dust, -dust, -dust).toAlignedRect();
}

} // namespace

QRect centredRect(QSize size)
{
    return {QPoint(-(size.width() / 2), -(size.height() / 2)), size};
}

Figure Figure::of(const Picture::Pointer& picture)
{
    Figure figure;
    if (picture) {
        figure.draw(picture, centredRect(picture->size()));
        figure.widenShape(figure.bounds);
    }
    return figure;
}

QRect Figure::shapeBounds() const
{
    QRectF all;
    for (const QPolygonF& part : shape)
        all |= part.boundingRect();
    return enclosingRect(all);
}

QRectF Figure::markBounds() const
{
    QRectF all;
    for (const Mark& mark : marks) {
        if (const auto* picture = std::get_if<Picture::Pointer>(&mark.content))
            all |= mark.transform.mapRect(QRectF(QPointF(), (*picture)->size()));
        else if (const auto* path = std::get_if<PathMark>(&mark.content))
            all |= mark.transform.mapRect(path->path.boundingRect());
        else
            all |= mark.transform.mapRect(Figure{std::get<GroupMark>(mark.content).marks}.markBounds());
    }
    return all;
}

QPainterPath Figure::outline() const
{
    QPainterPath whole;
    for (const QPolygonF& part : shape) {
        QPainterPath path;
        path.addPolygon(part);
        path.closeSubpath();
        whole = whole.isEmpty() ? path : whole.united(path);
    }
    return whole;
}

bool Figure::contains(QPointF point) const
{
    return std::ranges::any_of(
        shape, [&](const QPolygonF& part) { return part.containsPoint(point, Qt::OddEvenFill); });
}

void Figure::draw(const Picture::Pointer& picture, const QRect& area, const QTransform& transform)
{
    if (area.isEmpty())
        return;
    const QTransform fitted(static_cast<double>(area.width()) / picture->size().width(), 0, 0,
                            static_cast<double>(area.height()) / picture->size().height(), area.x(),
                            area.y());
    marks.push_back({picture, fitted * transform});
    widenBounds(enclosingRect(transform.mapRect(QRectF(area))));
}

void Figure::widenShape(const QRect& area, const QTransform& transform)
{
    if (area.isEmpty())
        return;
    const QPolygonF polygon = transform.map(QPolygonF(QRectF(area)));
    if (!shape.contains(polygon))
        shape.append(polygon);
    uprightBounds |= enclosingRect(polygon.boundingRect());
}

void Figure::widenBounds(const QRect& area)
{
    // Unlike Qt's, Java's union counts the empty rectangle at the centre of a piece without an image.
    const QPoint topLeft(std::min(bounds.x(), area.x()), std::min(bounds.y(), area.y()));
    bounds = {topLeft,
              QPoint(std::max(bounds.right(), area.right()), std::max(bounds.bottom(), area.bottom()))};
}

void Figure::overlay(const Figure& other, const QTransform& transform)
{
    for (Mark mark : other.marks) {
        mark.transform *= transform;
        marks.push_back(std::move(mark));
    }
}

void Figure::turn(double clockwiseDegrees)
{
    if (clockwiseDegrees == 0)
        return;
    const QPointF pivot(bounds.width() % 2 / 2.0, bounds.height() % 2 / 2.0);
    const QTransform turning = QTransform::fromTranslate(pivot.x(), pivot.y())
                                   .rotate(clockwiseDegrees)
                                   .translate(-pivot.x(), -pivot.y());
    for (Mark& mark : marks)
        mark.transform *= turning;
    for (QPolygonF& part : shape)
        part = turning.map(part);
    bounds = enclosingRect(turning.mapRect(QRectF(bounds)));
}

} // namespace hexlens
