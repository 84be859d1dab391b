#include "core/gamepack/calculators/ground.h"

#include "core/base/near_matches.h"
#include "core/game/finding.h"
#include "core/game/global_scope.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

/// Two boards do not agree to the pixel on the centre of a hex that they share.
constexpr int seamTolerance = 4;

std::pair<int, int> areaOf(QPoint point)
{
    return {point.x() / seamTolerance, point.y() / seamTolerance};
}

double leftEdgeOf(const std::pair<QRectF, SpaceIndex>& hex)
{
    return hex.first.left();
}

QStringList namesInChain(const QString& chain)
{
    static const QRegularExpression link(u"[|>]"_s);
    return chain.split(link);
}

void addOnce(TerrainList& terrain, const TerrainKind& kind)
{
    if (!terrain.contains(&kind))
        terrain.append(&kind);
}

} // namespace

const Hexside* Space::sideTo(SpaceIndex other) const
{
    const auto found = std::ranges::find(sides, other, &Hexside::to);
    return found == sides.end() ? nullptr : &*found;
}

Ground::Ground(const GameView& view, const MapDefinition& map, Pack::Pointer pack)
    : m_pack(std::move(pack)),
      m_module(view.state().module),
      m_map(&map),
      m_layout(view.state().layout(map.index))
{
    Evaluation evaluation;
    const std::shared_ptr<const PlaceNames> places =
        m_layout.namedPlaces(GlobalScope(view.asSeen(evaluation)));
    for (const NamedPlace& place : places->all())
        addPlace(place);
    sortFromLeft();
    for (SpaceIndex from = 0; from < m_hexes.size(); ++from) {
        for (const QPoint point :
             m_hexes[from].outline.isEmpty() ? QList<QPoint>() : m_layout.neighbours(m_hexes[from].centre)) {
            const std::optional<SpaceIndex> to = centredNear(point);
            if (to && *to != from && !m_hexes[*to].outline.isEmpty()) {
                link(from, *to);
                link(*to, from);
            }
        }
    }
    if (const qsizetype entry = indexOfName(m_pack->maps, map.name); entry >= 0) {
        m_entry = &m_pack->maps[entry];
        layHexes(*m_entry);
        QSet<std::pair<SpaceIndex, SpaceIndex>> settled;
        layHexsides(m_entry->marked.hexsides, settled);
        layHexsides(m_entry->guessed.hexsides, settled);
    }
}

void Ground::addPlace(const NamedPlace& place)
{
    const PlacedBoard* board = m_layout.boardAt(place.position);
    const QPoint onBoard = board ? board->toBoard(place.position) : QPoint();
    const Zone* zone = board ? board->board->grid().zoneAt(onBoard) : nullptr;
    const Grid* grid = board ? board->board->grid().gridAt(onBoard) : nullptr;
    if (grid != nullptr && zone != nullptr && zone->name == place.name)
        return; // a zone that is divided into places of its own
    const std::optional<SpaceIndex> twin = centredNear(place.position);
    const SpaceIndex index = twin.value_or(m_hexes.size());
    if (!twin) {
        Space hex{place.name, place.position};
        const std::optional<Cell> cell = grid ? grid->cellAt(onBoard) : std::nullopt;
        if (board != nullptr && cell && (cell->centre - onBoard).manhattanLength() <= seamTolerance) {
            for (const QPointF corner : cell->outline)
                hex.outline.append(board->toMap({0, 0}) + corner * (board->isReversed ? -1 : 1));
        }
        m_hexes.append(hex);
        m_byArea.insert(areaOf(place.position), index);
    }
    if (const QString name = folded(place.name); !m_byName.contains(name)) {
        m_byName.insert(name, index);
        m_byNumber.insert(withoutLeadingZeros(name), index);
    }
}

void Ground::sortFromLeft()
{
    for (SpaceIndex hex = 0; hex < m_hexes.size(); ++hex) {
        if (const QRectF box = m_hexes[hex].outline.boundingRect(); !box.isEmpty()) {
            m_fromLeft.emplace_back(box, hex);
            m_widestHex = std::max(m_widestHex, box.width());
        }
    }
    std::ranges::sort(m_fromLeft, {}, leftEdgeOf);
}

QList<SpaceIndex> Ground::touching(const QRectF& area) const
{
    QList<SpaceIndex> found;
    for (auto hex = std::ranges::lower_bound(m_fromLeft, area.left() - m_widestHex, {}, leftEdgeOf);
         hex != m_fromLeft.end() && leftEdgeOf(*hex) <= area.right(); ++hex) {
        if (hex->first.intersects(area))
            found.append(hex->second);
    }
    return found;
}

std::optional<SpaceIndex> Ground::centredNear(QPoint point) const
{
    const auto [column, row] = areaOf(point);
    for (int i = 0; i < 9; ++i) {
        const auto [first, last] = m_byArea.equal_range({column + i % 3 - 1, row + i / 3 - 1});
        for (auto hex = first; hex != last; ++hex) {
            if ((m_hexes[*hex].centre - point).manhattanLength() <= seamTolerance)
                return *hex;
        }
    }
    return std::nullopt;
}

Hexside& Ground::link(SpaceIndex from, SpaceIndex to)
{
    QList<Hexside>& sides = m_hexes[from].sides;
    const auto found = std::ranges::find(sides, to, &Hexside::to);
    return found == sides.end() ? sides.emplace_back(Hexside{to}) : *found;
}

void Ground::noteProblem(const Error& error, const QString& names)
{
    const auto isKnown = [&](const QString& name) { return find(name, Hints::None).has_value(); };
    m_problems.append(error.message);
    if (hasAllBoards() || std::ranges::all_of(namesInChain(names), isKnown))
        m_problemsInPlay.append(error.message);
}

void Ground::layHexes(const MapEntry& entry)
{
    for (const TerrainLists* lists : {&entry.marked, &entry.guessed}) {
        QList<std::pair<SpaceIndex, const TerrainKind*>> found;
        for (const auto& [kind, names] : lists->hexes.asKeyValueRange()) {
            const qsizetype terrain = indexOfName(m_pack->terrain, kind); // a guess may outlive its kind
            for (const QString& name : terrain < 0 ? QStringList() : names) {
                const Result<SpaceIndex> hex = find(name, hintsForNextProblem());
                if (!hex)
                    noteProblem(hex.error().in(kind), name);
                else if (m_hexes[*hex].terrain.isEmpty())
                    found.emplace_back(*hex, &m_pack->terrain[terrain]);
            }
        }
        for (const auto& [hex, kind] : std::as_const(found))
            addOnce(m_hexes[hex].terrain, *kind);
    }
    for (const QString& name : entry.doubtful) {
        if (const Result<SpaceIndex> hex = find(name, Hints::None))
            m_hexes[*hex].isDoubtful = true;
    }
    const qsizetype usual = indexOfName(m_pack->terrain, entry.defaultTerrain);
    for (Space& hex : m_hexes) {
        if (usual >= 0
            && !std::ranges::any_of(hex.terrain, [](const TerrainKind* kind) { return kind->cost.isSet(); }))
            hex.terrain.prepend(&m_pack->terrain[usual]);
    }
}

void Ground::layHexsides(const QMap<QString, QStringList>& lists,
                         QSet<std::pair<SpaceIndex, SpaceIndex>>& settled)
{
    const QSet<std::pair<SpaceIndex, SpaceIndex>> earlier = settled;
    for (const auto& [kind, chains] : lists.asKeyValueRange()) {
        const qsizetype terrain = indexOfName(m_pack->hexsides, kind);
        for (const QString& names : chains) {
            const Result<QList<SpaceIndex>> hexes = chain(names, hintsForNextProblem());
            if (!hexes)
                noteProblem(hexes.error().in(kind), names);
            for (qsizetype i = 1; hexes && i < hexes->size(); ++i) {
                const SpaceIndex from = (*hexes)[i - 1];
                const SpaceIndex to = (*hexes)[i];
                settled.insert(std::minmax(from, to));
                if (terrain < 0 || earlier.contains(std::minmax(from, to)))
                    continue;
                addOnce(link(from, to).terrain, m_pack->hexsides[terrain]);
                if (!names.contains(u'>'))
                    addOnce(link(to, from).terrain, m_pack->hexsides[terrain]);
            }
        }
    }
}

Result<SpaceIndex> Ground::find(const QString& name, Hints hints) const
{
    const QString wanted = folded(name);
    if (const auto found = m_byName.constFind(wanted); found != m_byName.cend())
        return *found;
    if (const QList<SpaceIndex> numbered = m_byNumber.values(wanted); numbered.size() == 1)
        return numbered.first();
    QString hint = hints == Hints::Given ? didYouMean(name.trimmed(), pack::namesOf(m_hexes)) : QString();
    if (hint.isEmpty() && !m_hexes.isEmpty())
        hint =
            u' ' + Tr::tr("The map's places have names like \"%1\".").arg(m_hexes[m_hexes.size() / 2].name);
    if (hints == Hints::Given && !hasAllBoards())
        hint +=
            u' ' + Tr::tr("If it is on another of the map's boards, name a saved game that uses that board.");
    return fail(Tr::tr("%1 has no place \"%2\".").arg(m_map->name, name.trimmed()) + hint);
}

std::optional<SpaceIndex> Ground::at(QPoint point) const
{
    const PlacedBoard* board = m_layout.boardAt(point);
    if (const std::optional<SpaceIndex> exact = centredNear(point); exact || board == nullptr)
        return exact;
    const BoardGrid& grids = board->board->grid();
    const QPoint onBoard = board->toBoard(point);
    if (const Grid* grid = grids.gridAt(onBoard)) {
        const std::optional<Cell> cell = grid->cellAt(onBoard);
        return cell ? centredNear(board->toMap(cell->centre)) : std::nullopt;
    }
    const Zone* zone = grids.zoneAt(onBoard);
    const auto named = zone ? m_byName.constFind(folded(zone->name)) : m_byName.cend();
    return named == m_byName.cend() ? std::nullopt : std::optional(*named);
}

Result<QList<SpaceIndex>> Ground::chain(const QString& names, Hints hints) const
{
    QList<SpaceIndex> hexes;
    if (names.contains(u'|') == names.contains(u'>'))
        return fail(
            Tr::tr("\"%1\" is not a hexside. Give the hexes on both sides, with | between them.").arg(names));
    for (const QString& name : namesInChain(names)) {
        const Result<SpaceIndex> hex = find(name, hints);
        TRY(hex);
        // Regions and zones have no neighbours but those that the pack gives them.
        if (const Space& last = m_hexes[hexes.isEmpty() ? *hex : hexes.last()];
            !hexes.isEmpty() && !last.outline.isEmpty() && !m_hexes[*hex].outline.isEmpty()
            && last.sideTo(*hex) == nullptr)
            return fail(Tr::tr("%1 is not next to %2.").arg(m_hexes[*hex].name, last.name));
        hexes.append(*hex);
    }
    return hexes;
}

int Ground::distance(SpaceIndex from, SpaceIndex to) const
{
    if (!m_hexes[from].outline.isEmpty() && !m_hexes[to].outline.isEmpty())
        return m_layout.range(m_hexes[from].centre, m_hexes[to].centre);
    QHash<SpaceIndex, int> steps{{from, 0}};
    for (QList<SpaceIndex> waiting{from}; !waiting.isEmpty() && !steps.contains(to); waiting.removeFirst()) {
        for (const Hexside& side : m_hexes[waiting.first()].sides) {
            if (!steps.contains(side.to)) {
                steps.insert(side.to, steps.value(waiting.first()) + 1);
                waiting.append(side.to);
            }
        }
    }
    return steps.value(to, -1);
}

QStringList Ground::namesOf(const QList<SpaceIndex>& hexes) const
{
    QStringList names;
    for (const SpaceIndex hex : hexes)
        names.append(m_hexes[hex].name);
    return names;
}

TerrainList inEffect(TerrainList terrain)
{
    QStringList cancelled;
    for (const TerrainKind* kind : std::as_const(terrain))
        cancelled += kind->cancels;
    if (!cancelled.isEmpty())
        terrain.removeIf(
            [&](const TerrainKind* kind) { return cancelled.contains(kind->name, Qt::CaseInsensitive); });
    return terrain;
}

bool hasAnyOf(const TerrainList& terrain, const QStringList& kinds)
{
    return std::ranges::any_of(
        terrain, [&](const TerrainKind* kind) { return kinds.contains(kind->name, Qt::CaseInsensitive); });
}

QStringList terrainNames(const TerrainList& terrain)
{
    QStringList names;
    for (const TerrainKind* kind : terrain)
        names.append(kind->name);
    return names;
}

} // namespace hexlens::pack
