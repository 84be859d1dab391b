#include "core/game/sight.h"

#include "core/game/double_blind.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"

namespace hexlens {

bool mayLookAt(const Viewer& viewer, const MapDefinition& map)
{
    return viewer.isReferee || !map.onlyFor || (!viewer.side.isEmpty() && map.onlyFor->contains(viewer.side));
}

std::optional<QuestionMark> questionMarkOf(const Piece& piece, const Viewer& viewer)
{
    for (const qsizetype i : piece.type->secretHolders()) {
        const TraitType& trait = piece.trait(i);
        const auto* counter = trait.as<Concealment>();
        if (counter != nullptr && counter->owner && counter->owner != viewer.id && !viewer.isReferee)
            return QuestionMark{counter->owner->text(), piece.basicImage()};
        if (trait.is(field::concealable) && hidingTrait<Mask>(piece, viewer) == i)
            return QuestionMark{piece.stateFields(i).text(field::concealableState.owner),
                                trait.as<Mask>()->image};
    }
    return std::nullopt;
}

bool isMaskedFrom(const Viewer& viewer, const Entity& piece)
{
    return hidingTrait<Mask>(piece.piece, viewer) || questionMarkOf(piece.piece, viewer);
}

bool isUnseenBy(const Viewer& viewer, const GameState& truth, const Entity& entity)
{
    if (viewer.isReferee)
        return false;
    const std::optional<MapIndex> map = truth.entities.placeOf(entity).map;
    if (map && !mayLookAt(viewer, truth.module->map(*map)))
        return true;
    // A removed piece may have come out of a hand or a deck.
    const bool isRemoved = !entity.isRegistered && !map;
    return entity.isPiece()
           && (isRemoved || hidingTrait<Invisibility>(entity.piece, viewer)
               || isUnspottedBy(viewer, truth, entity));
}

bool isLost(const Entities& entities, const Entity& piece)
{
    const Entity* container = entities.containerOf(piece);
    return !entities.placeOf(piece).map || (container != nullptr && container->isFaceDown);
}

bool isOpenTo(const Viewer& viewer, const GameState& truth, const Entity& entity)
{
    if (viewer.isReferee)
        return true;
    if (isUnseenBy(viewer, truth, entity))
        return false;
    if (entity.isPiece())
        return !isLost(truth.entities, entity) && !isMaskedFrom(viewer, entity);
    return entity.isDeck() || std::ranges::all_of(entity.members, [&](Handle member) {
               return isOpenTo(viewer, truth, truth.entities[member]);
           });
}

} // namespace hexlens
