#include "core/game/double_blind.h"

#include "core/game/piece_in_play.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {
namespace {

QString propertyOf(const GameState& state, const Entity& piece, const QString& name)
{
    const Viewer everything{.isReferee = true};
    Evaluation evaluation;
    return PieceInPlay({&state, &everything, &evaluation}, piece).text(name);
}

/// A name that is registered belongs to its password, whoever else takes it in the roster.
bool isOwner(const Viewer& viewer, const VaslState& vasl, const QString& name)
{
    if (!viewer.id)
        return false;
    if (vasl.blindPlayers.values().contains(name))
        return vasl.blindPlayers.value(*viewer.id) == name;
    return viewer.name == name;
}

} // namespace

bool isUnspottedBy(const Viewer& viewer, const GameState& truth, const Entity& piece)
{
    if (!truth.vasl.isDoubleBlind)
        return false;
    const QString owner = propertyOf(truth, piece, u"Owner"_s);
    return !owner.isEmpty() && !isOwner(viewer, truth.vasl, owner)
           && propertyOf(truth, piece, u"DBCounterType"_s) != "global"_L1;
}

void showOwnUnspottedPieces(GameState& state, const Viewer& viewer)
{
    if (!state.vasl.isDoubleBlind || !viewer.id)
        return;
    const GameState before = state;
    const QByteArray ownMark = viewer.id->text().toUtf8() + "-DB";
    for (const Entity* entity : before.entities.all()) {
        const std::optional<qsizetype> trait =
            entity->isPiece() ? hidingTrait<Invisibility>(entity->piece, viewer) : std::nullopt;
        if (!trait)
            continue;
        const QByteArray& mark = entity->piece.states[*trait];
        if (mark == ownMark
            || (mark == "#$none$#" && isOwner(viewer, before.vasl, propertyOf(before, *entity, u"Owner"_s))))
            state.entities.edit(entity->handle, [&](Entity& own) { own.piece.states[*trait] = "null"; });
    }
}

} // namespace hexlens
