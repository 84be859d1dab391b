#include "core/animation/action.h"

#include <map>
#include <ranges>
#include <set>

namespace hexlens {
namespace {

constexpr QSize usualCounter(56, 56);

/// The pieces of a stack do the same, and share a mark. One step may change every piece of a large
/// game, so marks are looked up by their place.
class Marker {
public:
    explicit Marker(const Scene* scene) : m_scene(scene) {}

    void addArrow(QList<QLine>& arrows, QPoint from, QPoint to)
    {
        if (m_arrows.insert({from.x(), from.y(), to.x(), to.y()}).second)
            arrows.append({from, to});
    }

    void addGone(QList<QPoint>& gone, QPoint place)
    {
        if (m_gone.insert({place.x(), place.y()}).second)
            gone.append(place);
    }

    /// One ring goes around all that cover each other at one place.
    void addRing(QList<QRect>& rings, const PieceId& id, QPoint place)
    {
        const QRect shape = shapeOf(id);
        const QRect ring = shape.isEmpty() ? centredRect(usualCounter).translated(place) : shape;
        QList<qsizetype>& here = m_rings[{&rings, place.x(), place.y()}];
        for (const qsizetype i : std::as_const(here)) {
            if (rings[i].contains(ring.center()) && ring.contains(rings[i].center())) {
                rings[i] |= ring;
                return;
            }
        }
        here.append(rings.size());
        rings.append(ring);
    }

private:
    QRect shapeOf(const PieceId& id)
    {
        if (!m_scene)
            return {};
        // Most steps change few pieces, and those are found sooner than all are indexed.
        if (constexpr int mostSearches = 8; ++m_searches > mostSearches && m_items.isEmpty()) {
            for (const SceneItem& item : m_scene->items | std::views::reverse)
                m_items.insert(item.id, &item);
        }
        const SceneItem* item = m_items.isEmpty() ? m_scene->itemOf(id) : m_items.value(id);
        return item ? item->figure.shapeBounds().translated(item->position) : QRect();
    }

    const Scene* m_scene;
    int m_searches = 0;
    QHash<PieceId, const SceneItem*> m_items;
    std::set<std::array<int, 4>> m_arrows;
    std::set<std::array<int, 2>> m_gone;
    std::map<std::tuple<const QList<QRect>*, int, int>, QList<qsizetype>> m_rings;
};

std::optional<QPoint> positionOn(MapIndex map, const std::optional<PieceSeen>& sighting)
{
    return sighting && sighting->place.map == map ? std::optional(sighting->place.position) : std::nullopt;
}

/// How much happens on each map, and where.
class ActionCount {
public:
    void add(const Changes& changes)
    {
        for (const PieceChange& change : changes.pieces) {
            if (change.isNoticeable() && change.before)
                add(change.before->place, 1);
            if (change.isNoticeable() && change.after)
                add(change.after->place, 2); // of two maps, the one that a piece goes to
        }
        for (const OtherChange& change : changes.others) {
            if (change.place && change.kind == OtherChange::Kind::Thread) {
                add({change.place->map, change.line.p1()}, 1);
                add({change.place->map, change.line.p2()}, 1);
            } else if (change.place) {
                add(*change.place, 1);
            }
        }
    }

    void add(const StepReport& step)
    {
        add(step.changes);
        for (const Place& flare : step.flares)
            add(flare, 2);
    }

    std::optional<ActionArea> busiest(std::optional<MapIndex> preferred) const
    {
        if (m_maps.isEmpty())
            return std::nullopt;
        auto found = preferred ? m_maps.find(*preferred) : m_maps.end();
        if (found == m_maps.end())
            found = std::ranges::max_element(m_maps, {}, &OnMap::weight);
        return ActionArea{found.key(), found->area};
    }

private:
    struct OnMap {
        qsizetype weight = 0;
        QRect area;
    };

    void add(const Place& place, int weight)
    {
        if (!place.map)
            return;
        OnMap& onMap = m_maps[*place.map];
        onMap.weight += weight;
        onMap.area |= QRect(place.position, place.position);
    }

    QMap<MapIndex, OnMap> m_maps;
};

} // namespace

ActionMarks marksOf(const Changes& changes, MapIndex map, const Scene* scene)
{
    ActionMarks marks;
    Marker marker(scene);
    for (const PieceChange& change : changes.pieces) {
        const std::optional<QPoint> from = positionOn(map, change.before);
        const std::optional<QPoint> to = positionOn(map, change.after);
        if (from && to && *from != *to)
            marker.addArrow(marks.arrows, *from, *to);
        if (from && !to)
            marker.addGone(marks.gone, *from);
        else if (to && (!from || !change.deeds.isEmpty()))
            marker.addRing(from ? marks.changed : marks.appeared, change.id, *to);
    }
    // A piece that is replaced where it stands has not left an empty place.
    marks.gone.removeIf([&](QPoint place) {
        return std::ranges::any_of(marks.appeared, [&](const QRect& ring) { return ring.contains(place); });
    });
    for (const OtherChange& change : changes.others) {
        if (!change.place || change.place->map != map)
            continue;
        if (change.kind == OtherChange::Kind::Thread)
            marks.threads.append(change.line);
        else
            marker.addRing(marks.changed, change.deck, change.place->position);
    }
    return marks;
}

ActionMarks marksOf(const StepReport& step, MapIndex map, const Scene* scene)
{
    ActionMarks marks = marksOf(step.changes, map, scene);
    for (const Place& flare : step.flares) {
        if (flare.map == map && !marks.flares.contains(flare.position))
            marks.flares.append(flare.position);
    }
    return marks;
}

QPolygon pathOf(const PieceId& piece, const QList<StepReport>& steps, MapIndex map)
{
    QPolygon path;
    for (const StepReport& step : steps) {
        const auto change = std::ranges::find(step.changes.pieces, piece, &PieceChange::id);
        if (change == step.changes.pieces.end())
            continue;
        for (const std::optional<QPoint> stop :
             {positionOn(map, change->before), positionOn(map, change->after)}) {
            if (stop && (path.isEmpty() || path.last() != *stop))
                path.append(*stop);
        }
    }
    return path;
}

std::optional<ActionArea> actionArea(const Changes& changes)
{
    ActionCount count;
    count.add(changes);
    return count.busiest(std::nullopt);
}

std::optional<ActionArea> actionArea(const StepReport& step, std::optional<MapIndex> preferred)
{
    return actionArea(QList{step}, preferred);
}

std::optional<ActionArea> actionArea(const QList<StepReport>& steps, std::optional<MapIndex> preferred)
{
    ActionCount count;
    for (const StepReport& step : steps)
        count.add(step);
    return count.busiest(preferred);
}

QRect withSurroundings(const QRect& area, const QRect& extent)
{
    constexpr int margin = 120;
    constexpr QSize smallest(720, 480);
    const QRect limit = extent | area;
    QRect wider(
        {},
        area.adjusted(-margin, -margin, margin, margin).size().expandedTo(smallest).boundedTo(limit.size()));
    wider.moveCenter(area.center());
    wider.moveTo(std::clamp(wider.x(), limit.x(), limit.x() + limit.width() - wider.width()),
                 std::clamp(wider.y(), limit.y(), limit.y() + limit.height() - wider.height()));
    return wider;
}

} // namespace hexlens
