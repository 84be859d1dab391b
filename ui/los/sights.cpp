#include "ui/los/sights.h"

#include "core/los/end_text.h"
#include "core/report/piece_list.h"

namespace hexlens {

Sights::Sights(Document& document, TerrainModel& terrain, QObject* parent)
    : QObject(parent), m_document(&document), m_terrain(&terrain)
{
    const auto forget = [this] {
        m_pinnedElsewhere.clear();
        m_pinned.clear();
        clear();
    };
    connect(&terrain, &TerrainModel::mapChanged, this, forget);
    connect(&terrain, &TerrainModel::countersChanged, this, &Sights::judgeAgain);
    connect(&document, &Document::changed, this, [forget](ChangeSet what) {
        if (what.testFlag(Change::Game))
            forget();
    });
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
    m_current = Measurement::of(*m_document->view(), *m_document->map(), line);
    emit changed();
}

Result<void> Sights::type(const QString& from, const QString& to)
{
    if (const std::shared_ptr<const los::Battlefield> field = m_terrain->field()) {
        const Result<los::End> source = los::parseEnd(*field, from);
        const Result<los::End> target = source ? los::parseEnd(*field, to) : source;
        TRY(target);
        look(*source, *target);
    } else if (const MapDefinition* map = m_document->map()) {
        Inquiry inquiry;
        const Reading reading = m_document->view()->reading(inquiry);
        const Result<QPoint> source = findPlace(reading, *map, from);
        const Result<QPoint> target = source ? findPlace(reading, *map, to) : source;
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

bool Sights::isOnMapInView(const Line& line) const
{
    const auto* measured = std::get_if<Measurement>(&line);
    const MapDefinition* map = m_document->map();
    return measured ? map != nullptr && measured->map == map->index : m_terrain->map() != nullptr;
}

void Sights::judgeAgain()
{
    if (!m_current && m_pinned.isEmpty() && m_pinnedElsewhere.isEmpty())
        return;
    const auto judge = [this](Line& line) {
        if (auto* sight = std::get_if<los::Explanation>(&line))
            *sight = los::explain(*m_terrain->field(), sight->from, sight->to);
    };
    if (m_current && !isOnMapInView(*m_current))
        m_current.reset();
    if (m_current)
        judge(*m_current);
    for (const Line& line : std::exchange(m_pinned, {}) + std::exchange(m_pinnedElsewhere, {}))
        (isOnMapInView(line) ? m_pinned : m_pinnedElsewhere).append(line);
    std::ranges::for_each(m_pinned, judge);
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

QList<SightMark> Sights::marksFor(const GameView& view) const
{
    QList<SightMark> marks;
    for (Line line : m_current ? m_pinned + QList{*m_current} : m_pinned) {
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
        m_document->map()->index,     markOf(*m_current).line, los::endText(map, sight->from),
        los::endText(map, sight->to), sight->trace.range,      {}};
    return ThreadRecord::of(*m_document->view(), measured,
                            {los::heightOf(map, sight->from), los::heightOf(map, sight->to)});
}

} // namespace hexlens
