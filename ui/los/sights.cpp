#include "ui/los/sights.h"

#include "core/game/finding.h"
#include "core/vasl/los/end_text.h"

namespace hexlens {

Sights::Sights(MapPanes& panes, TerrainModel& terrain)
    : QObject(&panes), m_panes(&panes), m_document(&panes.document()), m_terrain(&terrain)
{
    const auto forget = [this] {
        m_pinnedElsewhere.clear();
        m_pinned.clear();
        clear();
    };
    connect(&terrain, &TerrainModel::mapChanged, this, forget);
    connect(&terrain, &TerrainModel::countersChanged, this, &Sights::judgeAgain);
    connect(&panes, &MapPanes::changed, this, [this, forget](ChangeSet what) {
        if (what.testFlag(Change::Game))
            forget();
        else if (what.testFlag(Change::Map))
            followActiveMap();
    });
    connect(this, &Sights::changed, &panes, &MapPanes::repaintViews);
}

const los::Explanation* Sights::explanation() const
{
    return m_current ? std::get_if<los::Explanation>(&*m_current) : nullptr;
}

void Sights::look(const los::End& from, const los::End& to)
{
    if (const los::Explanation* shown = explanation();
        shown != nullptr && shown->from == from && shown->to == to)
        return;
    m_current = los::explain(*m_terrain->field(), from, to);
    emit changed();
}

void Sights::measure(QLine line)
{
    m_current = Measurement::of(*m_document->view(), *m_panes->active().map(), line);
    emit changed();
}

Result<void> Sights::type(const QString& from, const QString& to)
{
    if (hasTerrain()) {
        const std::shared_ptr<const los::Battlefield> field = m_terrain->field();
        const Result<los::End> source = los::parseEnd(*field, from);
        TRY(source);
        const Result<los::End> target = los::parseEnd(*field, to);
        TRY(target);
        look(*source, *target);
    } else if (const MapDefinition* map = m_panes->active().map()) {
        const Result<QPoint> source = findPlace(*m_document->view(), *map, from);
        TRY(source);
        const Result<QPoint> target = findPlace(*m_document->view(), *map, to);
        TRY(target);
        measure({*source, *target});
    }
    return {};
}

void Sights::clear()
{
    m_current.reset();
    emit changed();
}

void Sights::pin()
{
    if (m_current)
        m_pinned.append(*m_current);
    clear();
}

void Sights::takeUp(qsizetype pinnedIndex)
{
    const Line taken = m_pinned.takeAt(pinnedIndex);
    m_current = taken;
    emit changed();
}

void Sights::unpinAll()
{
    m_pinned.clear();
    emit changed();
}

bool Sights::liesIn(const MapPane& pane, const Line& line) const
{
    const auto* measured = std::get_if<Measurement>(&line);
    return measured ? pane.shows(measured->map) : m_terrain->isShownIn(pane);
}

QList<Sights::Line> Sights::linesIn(const MapPane& pane) const
{
    QList<Line> lines = m_pinned + m_pinnedElsewhere;
    if (m_current)
        lines.append(*m_current);
    lines.removeIf([&](const Line& line) { return !liesIn(pane, line); });
    return lines;
}

void Sights::followActiveMap()
{
    const MapPane& active = m_panes->active();
    if (m_current && !liesIn(active, *m_current))
        m_current.reset();
    for (const Line& line : std::exchange(m_pinned, {}) + std::exchange(m_pinnedElsewhere, {}))
        (liesIn(active, line) ? m_pinned : m_pinnedElsewhere).append(line);
    emit changed();
}

void Sights::judgeAgain()
{
    if (!m_current && m_pinned.isEmpty() && m_pinnedElsewhere.isEmpty())
        return;
    const auto judge = [this](Line& line) {
        if (auto* sight = std::get_if<los::Explanation>(&line))
            *sight = los::explain(*m_terrain->field(), sight->from, sight->to);
    };
    if (m_current)
        judge(*m_current);
    std::ranges::for_each(m_pinned, judge);
    std::ranges::for_each(m_pinnedElsewhere, judge);
    emit changed();
}

QString Sights::textOf(const Line& line) const
{
    const auto* measured = std::get_if<Measurement>(&line);
    return measured ? measured->text()
                    : los::explanationText(*m_terrain->map(), std::get<los::Explanation>(line));
}

SightMark Sights::markOf(const Line& line) const
{
    const auto* measured = std::get_if<Measurement>(&line);
    if (!measured)
        return SightMark::of(*m_terrain->map(), std::get<los::Explanation>(line));
    SightMark mark{measured->line, measured->from,
                   tr("%1 · range %2").arg(measured->to).arg(measured->range)};
    for (const Measurement::CrossedCell& cell : measured->crossed)
        mark.hexes.append(QPolygonF(cell.outline));
    return mark;
}

QList<SightMark> Sights::marksFor(const MapPane& pane, const GameView& view) const
{
    QList<SightMark> marks;
    for (Line line : linesIn(pane)) {
        if (auto* sight = std::get_if<los::Explanation>(&line))
            *sight = los::explain(m_terrain->fieldFor(view), sight->from, sight->to);
        marks.append(markOf(line));
    }
    return marks;
}

Result<ThreadRecord> Sights::record() const
{
    if (!m_current)
        return fail(tr("There is no line."));
    const los::Explanation* sight = explanation();
    if (!sight)
        return ThreadRecord::of(*m_document->view(), std::get<Measurement>(*m_current), {});
    const los::LosMap& map = *m_terrain->map();
    const Measurement measured{
        m_panes->active().map()->index, markOf(*m_current).line, los::endText(map, sight->from),
        los::endText(map, sight->to),   sight->trace.range,      {}};
    return ThreadRecord::of(*m_document->view(), measured, {sight->heights[0], sight->heights[1]});
}

} // namespace hexlens
