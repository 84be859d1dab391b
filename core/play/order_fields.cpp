#include "core/play/order_fields.h"

#include "core/game/finding.h"
#include "core/play/menus.h"
#include "core/queries/piece_list.h"

#include <ranges>

namespace hexlens {

void OrderFields::refuseAsNotFound(const QString& message, Lookup least)
{
    if (m_lookup >= least)
        refuse({}, message);
}

int OrderFields::neededNumber(const char* key)
{
    require({key});
    return wholeNumber(key);
}

qsizetype OrderFields::neededChoice(const char* key, const QStringList& words)
{
    require({key});
    return choice(key, words);
}

PieceId OrderFields::piece(const QString& idOrName)
{
    if (const Entity* any = m_view->entities().find(PieceId(idOrName)))
        return any->id;
    const Result<const Entity*> found = findPiece(*m_view, idOrName);
    if (found)
        return (*found)->id;
    if (!idOrName.isEmpty())
        refuseAsNotFound(found.error().message);
    return {};
}

QList<PieceId> OrderFields::pieces()
{
    constexpr std::array ways{"piece", "pieces", "where", "deck"};
    if (std::ranges::count_if(ways, [this](const char* key) { return has(key); }) > 1)
        refuse({}, Tr::tr("Give only one of \"piece\", \"pieces\", \"where\" and \"deck\"."));
    if (has("where"))
        return search(text("where"));
    if (has("deck"))
        return {deck(text("deck"))};
    if (!has("pieces"))
        return {piece(neededText("piece"))};
    QList<PieceId> ids;
    for (const QString& name : textsOf(array("pieces"), u"pieces"_s))
        ids.append(piece(name));
    return ids;
}

PieceId OrderFields::deck(const QString& name)
{
    const Result<const Entity*> found = findDeck(*m_view, name);
    if (found)
        return (*found)->id;
    if (!name.isEmpty())
        refuseAsNotFound(found.error().message);
    return {};
}

Place OrderFields::place(const QList<PieceId>& pieces)
{
    const bool isPoint = has("x") || has("y");
    const QPoint point = isPoint ? QPoint(neededNumber("x"), neededNumber("y")) : QPoint();
    const bool isNamed = has("to");
    if (isNamed && isPoint)
        refuse({}, Tr::tr("Give either \"to\", or \"x\" and \"y\"."));
    const MapDefinition* map = mapFor(pieces.value(0), texts("to"));
    if (map == nullptr)
        return {std::nullopt, point};
    if (isPoint)
        return {map->index, point};
    if (!isNamed && (map->stacking.isHand || (m_lookup == Lookup::None && !has("map"))))
        return handPlace(*m_view, *map);
    const Result<QPoint> named = findPlace(*m_view, *map, neededText("to"));
    if (!named && isNamed)
        refuseAsNotFound(named.error().message);
    return {map->index, named.value_or(QPoint())};
}

Place OrderFields::placeFrom(const QList<PieceId>& pieces)
{
    if (has("to") || has("x") || has("y") || has("map"))
        refuse({}, Tr::tr("\"dx\" and \"dy\" go without \"to\", \"x\", \"y\" and \"map\"."));
    const auto pixels = [&](const char* key) {
        return std::clamp(wholeNumber(key), -limits::coordinate, limits::coordinate);
    };
    const QPoint way(pixels("dx"), pixels("dy"));
    std::optional<Place> start;
    for (const PieceId& id : pieces) {
        const Entity* entity = m_view->entities().find(id);
        if (entity == nullptr)
            continue;
        const Place place = m_view->entities().placeOf(*entity);
        if (start.value_or(place) != place)
            refuseAsNotFound(
                Tr::tr("\"dx\" and \"dy\" move pieces that lie together. Give an order for each place."),
                Lookup::All);
        start = place;
    }
    Place end = start.value_or(Place());
    end.position += way;
    return end;
}

MapIndex OrderFields::map()
{
    const MapDefinition* found = mapFor({}, {});
    return found ? found->index : MapIndex{};
}

const MapDefinition* OrderFields::mapFor(const PieceId& id, const QStringList& places)
{
    const Result<const MapDefinition*> map =
        findMap(*m_view, {has("map") ? std::optional(text("map")) : std::nullopt, m_view->entities().find(id),
                          places});
    if (!map)
        refuseAsNotFound(map.error().message);
    return map.value_or(nullptr);
}

QList<PieceId> OrderFields::search(const QString& words)
{
    const Result<PieceSearch> wanted = PieceSearch::parse(words);
    if (!wanted || words.trimmed().isEmpty()) {
        refuse({}, wanted ? Tr::tr("\"where\" is empty.") : wanted.error().message);
        return {};
    }
    Evaluation evaluation;
    std::vector<std::pair<qsizetype, PieceId>> found;
    for (const Entity* entity : m_view->pieces()) {
        if (const PieceInPlay candidate(m_view->asSeen(evaluation), *entity); wanted->finds(candidate))
            found.emplace_back(candidate.indexInContainer().value_or(0), entity->id);
    }
    if (found.empty())
        refuseAsNotFound(Tr::tr("No piece in view fits %1.").arg(words), Lookup::All);
    std::ranges::sort(found);
    const auto ids = found | std::views::values;
    return {ids.begin(), ids.end()};
}

} // namespace hexlens
