#include "core/piece/traits/decorations.h"

#include "core/base/java.h"
#include "core/game/command.h"
#include "core/render/fonts.h"
#include "core/render/painters/painters.h"

// The traits that draw lines and areas: borders, trails and areas of effect.
namespace hexlens {
namespace {

int boundedLength(int length)
{
    constexpr int longest = 100'000;
    return std::clamp(length, 0, longest);
}

double opacityOf(int percent)
{
    return std::clamp(percent, 0, 100) / 100.0;
}

bool showsBorder(const TraitToPaint& self)
{
    const QString first = self.type().text(field::border.property);
    const QString second = self.type().text(field::border.secondProperty);
    if (first.isEmpty() || second.isEmpty())
        return first.isEmpty() || self.piece->isTrueAsDrawn(first);
    const int holding =
        (self.piece->isTrueAsDrawn(first) ? 1 : 0) + (self.piece->isTrueAsDrawn(second) ? 1 : 0);
    const QString mode = self.type().text(field::border.mode);
    if (mode == "OR"_L1)
        return holding > 0;
    if (mode == "XOR"_L1)
        return holding == 1;
    return holding == (mode == "NOR"_L1 ? 0 : 2);
}

void paintBorder(Figure& figure, const TraitToPaint& self)
{
    const int thickness = boundedLength(self.type().number(field::border.thickness));
    const QRect shape = figure.shapeBounds();
    figure.widenBounds(shape.adjusted(-thickness, -thickness, thickness, thickness));
    if (thickness == 0 || shape.isEmpty() || !showsBorder(self))
        return;
    const QPen pen(toColour(self.type().colour(field::border.colour)), thickness, Qt::SolidLine,
                   Qt::SquareCap, Qt::MiterJoin);
    figure.marks.push_back({PathMark{figure.outline(), pen},
                            QTransform::fromScale(1 + 1.0 / shape.width(), 1 + 1.0 / shape.height())});
}

void paintTrail(Figure& figure, const TraitToPaint& self)
{
    const Place& place = self.piece->place();
    const Fields state = self.trait.stateFields();
    if (!place.map || !state.flag(field::trailState.visible)
        || state.text(field::trailState.map) != self.piece->module().map(*place.map).numberedName())
        return;
    QList<QPoint> points;
    for (const QString& point : state.rest().mid(0, std::max(state.number(field::trailState.points), 0)))
        points.append(command::pointOf(point.section(u',', 0, 0), point.section(u',', 1)));

    const Fields& type = self.type();
    const int radius = boundedLength(type.number(field::trail.radius));
    PathMark track{.path = {},
                   .pen = QPen(toColour(type.colour(field::trail.line)),
                               std::clamp(type.real(field::trail.lineWidth), 1.0, 1000.0))};
    PathMark stops{{}, track.pen, toColour(type.colour(field::trail.fill))};
    stops.path.setFillRule(Qt::WindingFill);
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QLineF leg(points[i], points.value(i + 1, place.position));
        if (leg.length() > 2 * radius) {
            track.path.moveTo(leg.pointAt(radius / leg.length()));
            track.path.lineTo(leg.pointAt(1 - radius / leg.length()));
        }
        if (points[i] != place.position)
            stops.path.addEllipse(QPointF(points[i]), radius, radius);
        figure.widenBounds(centredRect({2 * radius, 2 * radius}).translated(points[i] - place.position));
    }
    if (points.isEmpty())
        return;
    const double opacity =
        opacityOf(type.number(self.piece->isPeeking() ? field::trail.selectedOpacity : field::trail.opacity));
    figure.above.insert(figure.above.end(), {{track, {}, opacity}, {stops, {}, opacity}});
}

/// The cells within the radius, or a circle of that many pixels where there are none.
QPainterPath areaAround(const BoardLayout& layout, QPoint position, int radius)
{
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    const PlacedBoard* placed = layout.boardAt(position);
    QList<Cell> cells;
    if (const Grid* grid = placed ? placed->board->grid().gridAt(placed->toBoard(position)) : nullptr) {
        cells = grid->cellsAround(placed->toBoard(position), radius);
        for (const Cell& cell : std::as_const(cells)) {
            area.addPolygon(QPolygonF(cell.outline).translated(placed->toMap(cell.centre) - cell.centre));
            area.closeSubpath();
        }
    }
    if (cells.isEmpty())
        area.addEllipse(QPointF(position), radius, radius);
    else // around the piece, even if that stands off its cell's centre
        area.translate(QPointF(position) - area.boundingRect().center());
    return area;
}

void paintAreaOfEffect(Figure& figure, const TraitToPaint& self)
{
    const Fields& type = self.type();
    const Place& place = self.piece->place();
    if (!place.map || !(type.flag(field::area.alwaysOn) || self.trait.state() == "true"_L1))
        return;
    const int radius =
        type.flag(field::area.fixedRadius)
            ? type.number(field::area.radius)
            : java::parseInt(self.piece->text(type.text(field::area.radiusProperty))).value_or(0);
    const QPainterPath area = areaAround(*self.piece->layout(), place.position, boundedLength(radius));
    if (const QString shader = type.text(field::area.shader); !shader.isEmpty()) {
        figure.shades.append({shader, area});
        return;
    }
    figure.beneath.insert(figure.beneath.begin(),
                          {PathMark{.path = area, .brush = toColour(type.colour(field::area.colour))},
                           {},
                           opacityOf(type.number(field::area.opacity))});
    figure.widenBounds(area.boundingRect().toAlignedRect().translated(-place.position));
}

} // namespace

PainterRows decorationPainters()
{
    return {{u"border"_s, paintBorder},
            {u"footprint"_s, paintTrail},
            {u"AreaOfEffect"_s, paintAreaOfEffect},
            {u"ASLAreaOfEffect"_s, paintAreaOfEffect},
            {u"ASLAreaOfEffectDL"_s, paintAreaOfEffect}};
}

} // namespace hexlens
