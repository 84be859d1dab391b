#include "core/render/vasl/sight_marks.h"

#include "core/render/fonts.h"
#include "core/vasl/los/end_text.h"
#include "core/vasl/los/explanation.h"

#include <QPainter>

namespace hexlens {
namespace {

constexpr QColor sightOutline(15, 15, 25, 230);

class SightDrawing {
public:
    SightDrawing(QPainter& painter, const SightMark& mark)
        : m_painter(&painter),
          m_mark(&mark),
          m_toScreen(painter.worldTransform()),
          m_line(m_toScreen.map(QLineF(mark.line)))
    {
    }

    void draw()
    {
        m_painter->setWorldTransform({});
        m_painter->setRenderHint(QPainter::Antialiasing);
        m_painter->setFont(plainFont(13, 1));
        m_painter->setPen(QPen(QColor(0, 110, 230, 160), 1.5));
        m_painter->setBrush(QColor(0, 110, 230, 45));
        for (const QPolygonF& hex : m_mark->hexes)
            m_painter->drawPolygon(m_toScreen.map(hex));

        const QPointF blockedFrom = m_mark->block ? onLine(*m_mark->block) : m_line.p2();
        const QPointF hinderedFrom =
            m_mark->hindrances.isEmpty() ? blockedFrom : onLine(m_mark->hindrances.first().point);
        part({blockedFrom, m_line.p2()}, sightInk::blocked, {0.1, 2.4});
        part({hinderedFrom, blockedFrom}, sightInk::hindered, {3, 2.2});
        part({m_line.p1(), hinderedFrom}, m_mark->isJudged ? sightInk::clear : sightInk::unjudged, {});
        dot(m_line.p1(), 5, Qt::white);
        dot(m_line.p2(), 3.5, Qt::white);
        for (const SightMark::Hindrance& hindrance : m_mark->hindrances) {
            dot(onLine(hindrance.point), 4, sightInk::hindered);
            tag(hindrance.text, onLine(hindrance.point), sideways(), sightInk::hindered);
        }
        if (m_mark->block)
            cross(m_toScreen.map(QPointF(*m_mark->block)));
        tag(m_mark->sourceTag, m_line.p1(), -forward(), Qt::white);
        tag(m_mark->targetTag, m_line.p2(), forward(), verdictInk());
    }

private:
    QPointF forward() const
    {
        return m_line.length() > 0 ? (m_line.p2() - m_line.p1()) / m_line.length() : QPointF(0, 1);
    }
    QPointF sideways() const { return QPointF(forward().y(), -forward().x()) * (forward().x() < 0 ? -1 : 1); }

    QPointF onLine(QPoint onMap) const
    {
        const double along = QPointF::dotProduct(m_toScreen.map(QPointF(onMap)) - m_line.p1(), forward());
        return m_line.p1() + forward() * std::clamp(along, 0.0, m_line.length());
    }

    QRgb verdictInk() const
    {
        if (!m_mark->isJudged)
            return sightInk::unjudged;
        if (m_mark->block)
            return sightInk::blocked;
        return m_mark->hindrances.isEmpty() ? sightInk::clear : sightInk::hindered;
    }

    void part(const QLineF& line, const QColor& ink, const QList<double>& dashes)
    {
        if (line.isNull())
            return;
        for (const auto& [colour, width] : {std::pair(sightOutline, 5.5), std::pair(ink, 3.0)}) {
            QPen pen(colour, width, Qt::SolidLine, Qt::RoundCap);
            if (!dashes.isEmpty())
                pen.setDashPattern({dashes[0] * 3 / width, dashes[1] * 3 / width}); // Qt counts in pen widths
            m_painter->setPen(pen);
            m_painter->drawLine(line);
        }
    }

    void dot(QPointF centre, double radius, const QColor& ink)
    {
        m_painter->setPen(QPen(sightOutline, 1.5));
        m_painter->setBrush(ink);
        m_painter->drawEllipse(centre, radius, radius);
    }

    /// Open in the middle, so that the pixel itself shows.
    void cross(QPointF centre)
    {
        for (const auto& [colour, width] :
             {std::pair(sightOutline, 5.5), std::pair(QColor(sightInk::blocked), 3.0)}) {
            m_painter->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
            m_painter->setBrush(Qt::NoBrush);
            m_painter->drawEllipse(centre, 8, 8);
            for (const QPointF arm : {sideways(), -sideways()})
                m_painter->drawLine(centre + arm * 8, centre + arm * 16);
        }
    }

    void tag(const QString& text, QPointF anchor, QPointF away, const QColor& ink)
    {
        if (text.isEmpty())
            return;
        QRectF box(QPointF(),
                   QFontMetricsF(m_painter->font()).size(Qt::TextSingleLine, text) + QSizeF(10, 4));
        // Out to the box's own edge, so that a slanting line's end is not covered.
        const QPointF toEdge = away / std::max(std::abs(away.x()), std::abs(away.y()));
        box.moveCenter(anchor + away * 9 + QPointF(toEdge.x() * box.width(), toEdge.y() * box.height()) / 2);
        // The tag of an end in view stays in view.
        const QRectF view(0, 0, m_painter->device()->width(), m_painter->device()->height());
        if (view.contains(anchor)) {
            box.moveLeft(std::max(std::min(box.left(), view.right() - box.width()), 0.0));
            if (box.adjusted(-4, -4, 4, 4).contains(anchor))
                box.moveTop(away.y() < 0 ? anchor.y() - 9 - box.height() : anchor.y() + 9);
            box.moveTop(std::max(std::min(box.top(), view.bottom() - box.height()), 0.0));
        }
        m_painter->setPen(Qt::NoPen);
        m_painter->setBrush(sightOutline);
        m_painter->drawRoundedRect(box, 4, 4);
        m_painter->setPen(ink);
        m_painter->drawText(box, Qt::AlignCenter, text);
    }

    QPainter* m_painter;
    const SightMark* m_mark;
    QTransform m_toScreen;
    QLineF m_line;
};

} // namespace

SightMark SightMark::of(const los::LosMap& map, const los::Explanation& explanation)
{
    const los::Trace& trace = explanation.trace;
    const los::MapFrame& frame = map.frame();
    QStringList verdict{los::shownEndText(map, explanation.to), Tr::tr("range %1").arg(trace.range),
                        los::verdictText(trace)};
    if (explanation.isMarginal)
        verdict.append(Tr::tr("marginal"));
    if (los::areDifferentAnswers(trace, explanation.exact))
        //: %1 is the verdict of the exact thread, where it differs from VASL's.
        verdict.append(Tr::tr("exact: %1").arg(los::verdictText(explanation.exact)));
    if (explanation.isOverOverlay)
        verdict.append(Tr::tr("over an overlay"));
    SightMark mark{
        {frame.toMap(los::aimOf(map, explanation.from)), frame.toMap(los::aimOf(map, explanation.to))},
        los::shownEndText(map, explanation.from),
        verdict.join(u" · "_s)};
    mark.isJudged = trace.verdict() != los::Verdict::NoData;
    for (const los::Hindrance& hindrance : trace.hindrances.all())
        mark.hindrances.append({frame.toMap(hindrance.point), u"+%1"_s.arg(hindrance.value())});
    if (trace.isBlocked())
        mark.block = frame.toMap(trace.point);
    return mark;
}

void paintSightMark(QPainter& painter, const SightMark& mark)
{
    painter.save();
    SightDrawing(painter, mark).draw();
    painter.restore();
}

} // namespace hexlens
