#include "core/play/automation/trail.h"

#include "core/codec/sequence.h"
#include "core/piece/behaviour.h"
#include "core/piece/traits/decorations.h"

namespace hexlens {
namespace {

QString trailPoint(QPoint point)
{
    return u"%1,%2"_s.arg(point.x()).arg(point.y());
}

} // namespace

Trail::Trail(const Fields& type, const QString& state)
    : isVisible(state.startsWith("true"_L1)), m_startsVisible(type.flag(field::trail.startsVisible))
{
    const QStringList fields = splitSequence(state, ';');
    const qsizetype count = std::max(fields.value(2).toInt(), 0);
    m_map = fields.value(1);
    m_points = fields.mid(3, count);
    isStarted = fields.value(3 + count) == "true"_L1;
    m_laterFields = fields.mid(4 + count);
}

void Trail::start()
{
    if (!std::exchange(isStarted, true))
        isVisible = m_startsVisible;
}

void Trail::leave(const QString& map, QPoint point)
{
    start();
    // VASSAL drops another map's points when it first draws the trail.
    if (std::exchange(m_map, map) != map && isVisible)
        m_points.clear();
    if (m_points.isEmpty() || m_points.last() != trailPoint(point))
        m_points.append(trailPoint(point));
}

void Trail::restartAt(QPoint point)
{
    start();
    m_points = {trailPoint(point)};
}

QString Trail::state() const
{
    return joinSequence(QStringList{flagText(isVisible), m_map, QString::number(m_points.size())} + m_points
                            + QStringList{flagText(isStarted)} + m_laterFields,
                        ';');
}

} // namespace hexlens
