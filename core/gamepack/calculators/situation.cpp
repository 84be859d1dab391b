#include "core/gamepack/calculators/situation.h"

#include "core/game/finding.h"
#include "core/game/piece_tag.h"

#include <ranges>

namespace hexlens::pack {
namespace {

bool blocksZones(const TerrainList& terrain)
{
    return std::ranges::any_of(terrain, &TerrainKind::blocksZones);
}

Unit unrated(const Entity* entity, std::optional<SpaceIndex> hex)
{
    return {.entity = entity, .tag = {}, .name = {}, .hex = hex};
}

/// As far as a formula can tell.
bool differInPiecesAlone(const GameState& before, const GameState& after)
{
    return after.propertiesChangedSince(before).isEmpty() && before.players == after.players
           && before.layouts == after.layouts && before.turnStates == after.turnStates
           && before.fileName == after.fileName;
}

} // namespace

Situation::Situation(GameView view, Ground::Pointer ground, std::optional<PhaseMark> mark)
    : m_view(std::make_shared<const GameView>(std::move(view))),
      m_ground(std::move(ground)),
      m_mark(std::move(mark))
{
    const Entities& entities = m_view->entities();
    for (const Entity* entity : m_view->pieces()) {
        ++m_tagCounts[pieceTag(entity->id)];
        if (isUnit(entities, *entity))
            m_units.push_back(unrated(entity, m_ground->at(entities.placeOf(*entity).position)));
    }
    index();
}

bool Situation::isUnit(const Entities& entities, const Entity& entity) const
{
    const Entity* container = entities.containerOf(entity);
    return entity.isPiece() && entities.placeOf(entity).map == m_ground->map().index
           && (container == nullptr || !container->isDeck());
}

void Situation::moveOnTo(GameView view, std::optional<PhaseMark> mark)
{
    const Entities& before = m_view->entities();
    const Entities& after = view.entities();
    const QList<PieceId> changed = after.idsThatMayDiffer(before);
    const auto role = [this](const Entities& entities, const PieceId& id) {
        const Entity* entity = entities.find(id);
        return std::pair(entity != nullptr && entity->isPiece(),
                         entity != nullptr && isUnit(entities, *entity));
    };
    if (std::ranges::any_of(changed,
                            [&](const PieceId& id) { return role(before, id) != role(after, id); })) {
        *this = Situation(std::move(view), m_ground, std::move(mark));
        return;
    }
    for (const std::size_t i : std::exchange(m_glancers, {}))
        forgetRating(i);
    if (!differInPiecesAlone(m_view->state(), view.state())) {
        for (std::size_t i = 0; i < m_units.size(); ++i)
            forgetRating(i);
    }
    for (const PieceId& id : changed) {
        const std::optional<std::size_t> i = indexOf(id);
        if (!i)
            continue;
        if (const std::optional<SpaceIndex> left = m_units[*i].hex)
            m_byHex[*left].removeOne(*i);
        const Entity* entity = after.find(id);
        const std::optional<SpaceIndex> hex = m_ground->at(after.placeOf(*entity).position);
        m_units[*i] = unrated(entity, hex);
        if (hex) {
            QList<std::size_t>& there = m_byHex[*hex];
            there.insert(std::ranges::lower_bound(there, *i) - there.begin(), *i);
        }
    }
    m_view = std::make_shared<const GameView>(std::move(view));
    m_mark = std::move(mark);
    m_evaluation = std::make_shared<Evaluation>();
}

void Situation::index()
{
    m_byHex.clear();
    for (std::size_t i = 0; i < m_units.size(); ++i) {
        if (const std::optional<SpaceIndex> hex = m_units[i].hex)
            m_byHex[*hex].append(i);
    }
}

void Situation::forgetRating(std::size_t i)
{
    if (Unit& unit = m_units[i]; !unit.tag.isEmpty())
        unit = unrated(unit.entity, unit.hex);
}

const Unit& Situation::rated(std::size_t i) const
{
    Unit& unit = m_units[i];
    if (unit.tag.isEmpty()) {
        const std::optional<SpaceIndex> hex = unit.hex;
        const qint64 glances = m_evaluation->glances();
        unit = Unit::of(pack(), asSeen(), *unit.entity);
        unit.hex = hex;
        if (m_evaluation->glances() != glances)
            m_glancers.push_back(i);
        if (m_tagCounts.value(unit.tag) > 1)
            unit.tag = unit.entity->id.text();
    }
    return unit;
}

const std::vector<Unit>& Situation::units() const
{
    for (std::size_t i = 0; i < m_units.size(); ++i)
        rated(i);
    return m_units;
}

std::optional<std::size_t> Situation::indexOf(const PieceId& id) const
{
    const auto found =
        std::ranges::lower_bound(m_units, id, {}, [](const Unit& unit) { return unit.entity->id; });
    return found == m_units.end() || found->entity->id != id
               ? std::nullopt
               : std::optional<std::size_t>(found - m_units.begin());
}

const Unit* Situation::unit(const PieceId& id) const
{
    const std::optional<std::size_t> i = indexOf(id);
    return i ? &rated(*i) : nullptr;
}

Units Situation::unitsAt(SpaceIndex hex) const
{
    Units found;
    for (const std::size_t i : m_byHex.value(hex))
        found.append(&rated(i));
    return found;
}

Units Situation::enemiesAt(SpaceIndex hex, const QString& side) const
{
    Units found = unitsAt(hex);
    found.removeIf([&](const Unit* unit) { return !pack().areEnemies(side, unit->side); });
    return found;
}

Result<const Unit*> Situation::findUnit(const QString& text) const
{
    const Result<const Entity*> entity = findPiece(*m_view, text, &m_ground->map());
    TRY(entity);
    if (const Unit* found = unit((*entity)->id))
        return found;
    return fail(Tr::tr("\"%1\" is not on the map %2.").arg(text, m_ground->map().name));
}

Result<SpaceIndex> Situation::findHex(const QString& text) const
{
    const Result<QPoint> point = findPlace(*m_view, m_ground->map(), text);
    TRY(point);
    // A zone that has hexes of its own is found by the hex in its middle.
    if (const std::optional<SpaceIndex> hex = m_ground->at(*point))
        return *hex;
    return m_ground->find(text);
}

TerrainList Situation::terrainAt(SpaceIndex hex) const
{
    TerrainList terrain = ground()[hex].terrain;
    for (const Unit* unit : unitsAt(hex)) {
        for (const TerrainKind* kind : unit->terrain) {
            if (!terrain.contains(kind))
                terrain.append(kind);
        }
    }
    return inEffect(terrain);
}

bool Situation::isInEnemyZone(SpaceIndex hex, const QString& side) const
{
    const auto isCovered = [&](const Hexside& across) {
        return std::ranges::any_of(enemiesAt(across.to, side), &Unit::hasZone)
               && !blocksZones(inEffect(across.terrain));
    };
    return std::ranges::any_of(ground()[hex].sides, isCovered) && !blocksZones(terrainAt(hex));
}

const Phase* Situation::phase() const
{
    return phaseOf(*m_view, pack(), m_mark);
}

Situation Situation::supposing(const Unit& unit, SpaceIndex hex) const
{
    Situation other = *this;
    for (Unit& moved : other.m_units) {
        if (moved.entity == unit.entity)
            moved.hex = hex;
    }
    other.index();
    return other;
}

const Phase* phaseOf(const GameView& view, const Pack& pack, const std::optional<PhaseMark>& mark)
{
    Evaluation evaluation;
    for (const Turn& turn : currentTurns(view.asSeen(evaluation))) {
        // Levels that are not active keep a value too, but are not in the text.
        for (const Turn::Level& level : turn.levels | std::views::reverse) {
            const qsizetype index = indexOfName(pack.phases, level.value);
            if (index >= 0 && turn.text.contains(level.value))
                return &pack.phases[index];
        }
    }
    const qsizetype marked = mark ? indexOfName(pack.phases, mark->phase) : -1;
    return marked < 0 ? nullptr : &pack.phases[marked];
}

} // namespace hexlens::pack
