#include "core/game/game_view.h"

#include "core/base/near_matches.h"
#include "core/game/aliases.h"
#include "core/game/redaction.h"
#include "core/game/sight.h"
#include "core/game/whole_game.h"

#include <ranges>

namespace hexlens {
namespace {

/// An unknown command's name may run on into a password, or into the start of one.
QString withoutPasswords(const QString& word, const QStringList& passwords)
{
    constexpr qsizetype shortest = 3;
    for (qsizetype at = 0; at < word.size(); ++at) {
        const QStringView rest = QStringView(word).sliced(at);
        if (std::ranges::any_of(passwords, [&](const QString& password) {
                return rest == password || (password.size() >= shortest && rest.startsWith(password))
                       || (rest.size() >= shortest && password.startsWith(rest));
            }))
            return word.first(at) + u'…';
    }
    return word;
}

} // namespace

GameView::GameView(const GameState& state, const Viewpoint& viewpoint)
    : m_viewpoint(viewpoint), m_state(state), m_viewer(state.viewerFor(viewpoint.password))
{
    m_viewer.isReferee = viewpoint.isReferee;
    m_viewer.preferences = viewpoint.preferences;
    if (!m_viewer.isReferee)
        m_whole = std::make_shared<const WholeGame>(state, m_viewer);
    redact(m_state, m_viewer, m_whole.get());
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
    if (!found) {
        const QString hint = didYouMean(name, names);
        return fail(Tr::tr("There is no map \"%1\".").arg(name)
                    + (hint.isEmpty() ? u' ' + Tr::tr("The maps are: %1.").arg(names.join(", "_L1)) : hint));
    }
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
    return lyingOn(map, evaluation, entities().all());
}

std::vector<const Entity*> GameView::lyingOn(const MapDefinition& map, Evaluation& evaluation,
                                             const std::vector<const Entity*>& among) const
{
    std::vector<std::tuple<int, std::int64_t, const Entity*>> layered;
    for (const Entity* entity : among) {
        const bool isEmptyStack = entity->kind == Entity::Kind::Stack && entity->members.isEmpty();
        if (entity->liesOnMap() && entity->place.map == map.index && !isEmptyStack)
            layered.emplace_back(layerOf(asSeen(evaluation), *entity, map), entity->height, entity);
    }
    std::ranges::sort(layered);
    const auto ordered = layered | std::views::elements<2>;
    return {ordered.begin(), ordered.end()};
}

Diagnostics GameView::shownOf(const Diagnostics& all, const GameState& truth) const
{
    return shownDiagnostics(all, truth, m_viewpoint);
}

Diagnostics shownDiagnostics(const Diagnostics& all, const GameState& truth, const Viewpoint& viewpoint)
{
    if (all.isEmpty())
        return all;
    Viewer viewer = truth.viewerFor(viewpoint.password);
    viewer.isReferee = viewpoint.isReferee;
    const auto isSecret = [&](const PieceId& id) {
        const Entity* entity = truth.entities.find(id);
        return entity != nullptr && !isOpenTo(viewer, truth, *entity);
    };
    Aliases aliases(truth, truth.entities, viewer);
    Diagnostics shown;
    for (const Diagnostic& diagnostic : all.all()) {
        if (std::ranges::any_of(diagnostic.pieces, isSecret))
            continue;
        QString message = diagnostic.message;
        if (const QString& excerpt = diagnostic.excerpt; !excerpt.isEmpty())
            message.replace(excerpt, withoutPasswords(excerpt, aliases.passwords()));
        shown.warn(diagnostic.problem, message);
    }
    return shown;
}

} // namespace hexlens
