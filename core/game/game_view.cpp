#include "core/game/game_view.h"

#include "core/base/near_matches.h"
#include "core/game/redaction.h"

namespace hexlens {

GameView::GameView(const GameState& state, const Viewpoint& viewpoint)
    : m_state(state), m_viewer(state.viewerFor(viewpoint.password))
{
    m_viewer.isReferee = viewpoint.isReferee;
    redact(m_state, m_viewer);
}

bool GameView::canSee(const MapDefinition& map) const
{
    return mayLookAt(m_viewer, map);
}

QList<const MapDefinition*> GameView::maps() const
{
    QList<const MapDefinition*> open;
    for (const MapDefinition& map : module().maps()) {
        if (canSee(map))
            open.append(&map);
    }
    return open;
}

const MapDefinition* GameView::mainMap() const
{
    // Every VASL game has two counters in its casualties bin.
    const MapDefinition* withBoards = module().vaslMap();
    std::optional<MapIndex> first =
        withBoards != nullptr && canSee(*withBoards) ? std::optional(withBoards->index) : std::nullopt;
    for (const Entity* entity : entities().all()) {
        if (const std::optional<MapIndex> map = entities().placeOf(*entity).map; map && entity->isPiece())
            first = std::min(*map, first.value_or(*map));
    }
    return first ? &module().map(*first) : maps().value(0);
}

Result<const MapDefinition*> GameView::findMap(const QString& name) const
{
    const MapDefinition* found = module().findMap(name);
    QStringList names;
    for (const MapDefinition& map : module().maps()) {
        names.append(map.name);
        if (found == nullptr && map.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            found = &map;
    }
    if (!found)
        return fail(Tr::tr("There is no map \"%1\".").arg(name) + didYouMean(name, names));
    if (!canSee(*found))
        return fail(Tr::tr("The map \"%1\" is private. Only its owner and the referee may look at it.")
                        .arg(found->name));
    return found;
}

std::vector<const Entity*> GameView::pieces() const
{
    std::vector<const Entity*> pieces = entities().all();
    std::erase_if(pieces, [](const Entity* entity) { return !entity->isPiece() || !entity->isRegistered; });
    std::ranges::sort(pieces, {}, &Entity::id);
    return pieces;
}

std::vector<const Entity*> GameView::lyingOn(const MapDefinition& map, Evaluation& evaluation) const
{
    std::vector<std::tuple<int, std::int64_t, const Entity*>> layered;
    for (const Entity* entity : entities().all()) {
        const bool isEmptyStack = entity->kind == Entity::Kind::Stack && entity->members.isEmpty();
        if (entity->liesOnMap() && entity->place.map == map.index && !isEmptyStack)
            layered.emplace_back(layerOf(asSeen(evaluation), *entity, map), entity->height, entity);
    }
    std::ranges::sort(layered);
    const auto ordered = layered | std::views::elements<2>;
    return {ordered.begin(), ordered.end()};
}

} // namespace hexlens
