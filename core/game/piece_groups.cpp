#include "core/game/piece_groups.h"

#include "core/piece/traits/links.h"

namespace hexlens::groups {
namespace {

const Entity* placedPiece(const Entities& entities, const PieceId& id)
{
    const Entity* entity = entities.find(id);
    return entity && entity->isPiece() && entities.placeOf(*entity).map ? entity : nullptr;
}

/// The pieces linked by the first trait of that family, or by the first with this name.
template <typename Links>
Pieces linkedFrom(const Entities& entities, const Piece& piece, const std::optional<QString>& name)
{
    Pieces pieces;
    for (qsizetype i = 0; i < piece.traitCount(); ++i) {
        const auto* links = piece.trait(i).as<Links>();
        if (!links || links->name != name.value_or(links->name))
            continue;
        for (const PieceId& id : Links::linked(QString::fromUtf8(piece.states[i]))) {
            if (const Entity* other = placedPiece(entities, id))
                pieces.push_back(other);
        }
        break;
    }
    return pieces;
}

/// The pieces of maps by their location or zone. A menu may ask about each of a map's hundreds of locations.
struct Census {
    GameState state;
    QMap<std::pair<std::optional<MapIndex>, QString>, QHash<QString, Pieces>> tables{};
};

Census& censusOf(const GameAsSeen& asSeen)
{
    const GameState& state = *asSeen.state;
    auto* kept = std::any_cast<Census>(&asSeen.evaluation->memo);
    const bool holds = kept != nullptr && kept->state.entities.isSharedWith(state.entities)
                       && kept->state.layouts == state.layouts
                       && state.propertiesChangedSince(kept->state).isEmpty();
    return holds ? *kept : asSeen.evaluation->memo.emplace<Census>(Census{state});
}

} // namespace

Pieces placedWhere(const GameAsSeen& asSeen, const std::function<bool(const Place&)>& test)
{
    const Entities& entities = asSeen.state->entities;
    Pieces pieces = entities.all();
    asSeen.evaluation->budget().spend(toInt(pieces.size()) / 8);
    std::erase_if(pieces, [&](const Entity* entity) {
        const Place place = entities.placeOf(*entity);
        return !entity->isPiece() || !entity->isRegistered || !place.map || !test(place);
    });
    return pieces;
}

Pieces onMap(const GameAsSeen& asSeen, std::optional<MapIndex> map)
{
    return placedWhere(asSeen, [&](const Place& place) { return place.map == map; });
}

Pieces atPlace(const GameAsSeen& asSeen, std::optional<MapIndex> map, const QString& property,
               const QString& name)
{
    if (!censusOf(asSeen).tables.contains({map, property})) {
        QHash<QString, Pieces> table;
        for (const Entity* entity : onMap(asSeen, map))
            table[PieceInPlay(asSeen, *entity).placeProperty(property).value_or(QString())].push_back(entity);
        censusOf(asSeen).tables.insert({map, property}, table);
    }
    return censusOf(asSeen).tables.value({map, property}).value(name);
}

Pieces stackOf(const PieceInPlay& piece)
{
    const Entities& entities = piece.asSeen().state->entities;
    const Entity* container = entities.containerOf(piece.entity());
    if (!container)
        return {&piece.entity()};
    Pieces pieces;
    for (const Handle member : container->members)
        pieces.push_back(&entities[member]);
    return pieces;
}

Pieces matOf(const PieceInPlay& piece)
{
    const Entities& entities = piece.asSeen().state->entities;
    const Entity* mat = &piece.entity();
    const Piece& own = piece.piece();
    for (qsizetype i = 0; i < own.traitCount(); ++i) {
        if (!own.trait(i).as<Cargo>())
            continue;
        if (const Entity* under = placedPiece(entities, PieceId(QString::fromUtf8(own.states[i]))))
            mat = under;
    }
    Pieces pieces = linkedFrom<Mat>(entities, mat->piece, std::nullopt);
    pieces.push_back(mat);
    return pieces;
}

Pieces attachedTo(const PieceInPlay& piece, const QString& attachment)
{
    return linkedFrom<Attachment>(piece.asSeen().state->entities, piece.piece(), attachment);
}

} // namespace hexlens::groups
