#include "core/render/action_marks.h"

#include "core/render/fonts.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace hexlens {
namespace {

// Okabe and Ito's colours, brightened, which stay apart for the colour-blind.
constexpr QColor moveInk(255, 200, 30);
constexpr QColor changeInk(90, 195, 255);
constexpr QColor arrivalInk(40, 220, 150);
constexpr QColor lossInk(255, 90, 50);
constexpr QColor flareInk(255, 140, 210);
constexpr QColor markOutline(15, 15, 25, 220);

/// Draws in screen pixels. Each light stroke lies on a dark one, so that it shows on any board.
class MarkDrawing {
public:
    MarkDrawing(QPainter& painter, const QTransform& toScreen) : m_painter(&painter), m_toScreen(toScreen) {}

    void arrow(const QLine& move)
    {
        const QLineF line = m_toScreen.map(QLineF(move));
        // It stops short of the centre, so that the piece can still be read.
        arrow(line, std::min(line.length() * 0.25, 18 * std::abs(m_toScreen.m11())));
        disc(line.p1(), 3.5, moveInk);
    }

    void ring(const QRect& piece, const QColor& ink)
    {
        QPainterPath path;
        path.addRoundedRect(around(piece), 7, 7);
        stroke(path, ink, 2.5);
    }

    void plus(const QRect& piece)
    {
        const QPointF corner = around(piece).topRight();
        disc(corner, 7, arrivalInk);
        m_painter->setPen(QPen(markOutline, 2));
        m_painter->drawLine(corner - QPointF(4, 0), corner + QPointF(4, 0));
        m_painter->drawLine(corner - QPointF(0, 4), corner + QPointF(0, 4));
    }

    void cross(QPoint place)
    {
        const double reach = std::clamp(18 * std::abs(m_toScreen.m11()), 7.0, 20.0);
        stroke(rays(place, 4, 0, reach), lossInk, 4);
    }

    void flare(QPoint place)
    {
        QPainterPath path = rays(place, 8, 16, 27);
        path.addEllipse(m_toScreen.map(QPointF(place)), 9, 9);
        stroke(path, flareInk, 3);
    }

    void thread(const QLine& sight)
    {
        const QLineF line = m_toScreen.map(QLineF(sight));
        m_painter->setPen(QPen(markOutline, 4));
        m_painter->drawLine(line);
        m_painter->setPen(QPen(Qt::white, 2, Qt::DashLine));
        m_painter->drawLine(line);
        disc(line.p1(), 3, Qt::white);
        disc(line.p2(), 3, Qt::white);
    }

    void history(const QPolygon& path)
    {
        constexpr double radius = 8;
        const QPolygonF stops = m_toScreen.map(QPolygonF(path));
        for (qsizetype i = 1; i < stops.size(); ++i)
            arrow({stops[i - 1], stops[i]}, radius + 2);
        m_painter->setFont(plainFont(10, 1));
        for (qsizetype i = 0; i + 1 < stops.size(); ++i) { // the piece itself stands on the last
            disc(stops[i], radius, Qt::white);
            m_painter->drawText(QRectF(stops[i] - QPointF(16, 16), QSizeF(32, 32)), Qt::AlignCenter,
                                QString::number(i + 1));
        }
    }

private:
    void arrow(const QLineF& line, double gap)
    {
        const double length = line.length() - gap;
        if (length < 2)
            return;
        const double head = std::min(16.0, length * 0.7);
        const double wing = std::max(head * 0.55, 4.0);
        const double neck = length - head;
        const QTransform placement = QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle());
        const QPolygonF tip = placement.map(QPolygonF({{neck - 1, -wing}, {length, 0}, {neck - 1, wing}}));
        // Qt draws a long line many times faster than a long, thin polygon.
        const QLineF shaft = placement.map(QLineF(0, 0, neck, 0));
        m_painter->setBrush(Qt::NoBrush);
        m_painter->setPen(QPen(markOutline, 7, Qt::SolidLine, Qt::FlatCap));
        m_painter->drawLine(shaft);
        m_painter->setPen(QPen(markOutline, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter->drawPolygon(tip);
        m_painter->setPen(QPen(moveInk, 4, Qt::SolidLine, Qt::FlatCap));
        m_painter->drawLine(shaft);
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(moveInk);
        m_painter->drawPolygon(tip);
    }

    QRectF around(const QRect& piece) const
    {
        return m_toScreen.mapRect(QRectF(piece)).adjusted(-4, -4, 4, 4);
    }

    QPainterPath rays(QPoint place, int count, double from, double to) const
    {
        const QPointF centre = m_toScreen.map(QPointF(place));
        QPainterPath path;
        for (int i = 0; i < count; ++i) {
            const double angle = std::numbers::pi * (0.25 + 2.0 * i / count);
            const QPointF direction(std::cos(angle), std::sin(angle));
            path.moveTo(centre + direction * from);
            path.lineTo(centre + direction * to);
        }
        return path;
    }

    void stroke(const QPainterPath& path, const QColor& ink, double width)
    {
        m_painter->strokePath(path, QPen(markOutline, width + 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter->strokePath(path, QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    void disc(QPointF centre, double radius, const QColor& ink)
    {
        m_painter->setPen(QPen(markOutline, 1.5));
        m_painter->setBrush(ink);
        m_painter->drawEllipse(centre, radius, radius);
    }

    QPainter* m_painter;
    QTransform m_toScreen;
};

} // namespace

QRect ActionMarks::bounds() const
{
    QRect all;
    for (const QLine& line : arrows + threads)
        all |= QRect::span(line.p1(), line.p2());
    for (const QRect& piece : changed + appeared)
        all |= piece;
    for (const QPoint& point : gone + flares + path)
        all |= QRect(point, point);
    return all;
}

void paintActionMarks(QPainter& painter, const ActionMarks& marks)
{
    MarkDrawing drawing(painter, painter.worldTransform());
    painter.save();
    painter.setWorldTransform({});
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QLine& sight : marks.threads)
        drawing.thread(sight);
    drawing.history(marks.path);
    for (const QRect& piece : marks.changed)
        drawing.ring(piece, changeInk);
    for (const QRect& piece : marks.appeared) {
        drawing.ring(piece, arrivalInk);
        drawing.plus(piece);
    }
    for (const QLine& move : marks.arrows)
        drawing.arrow(move);
    for (const QPoint place : marks.gone)
        drawing.cross(place);
    for (const QPoint place : marks.flares)
        drawing.flare(place);
    painter.restore();
    for (const SightMark& sight : marks.sights)
        paintSightMark(painter, sight);
}

} // namespace hexlens
