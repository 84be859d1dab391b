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
    if (!viewer.id || name.isEmpty())
        return false;
    if (vasl.blindPlayers.values().contains(name))
        return vasl.blindPlayers.value(*viewer.id) == name;
    return viewer.name == name;
}

/// A piece that its owner has hidden bears his password, and stays hidden.
void takeOffSpottingMark(GameState& state, Handle handle, const Viewer& viewer)
{
    const Piece piece = state.entities[handle].piece;
    const std::optional<qsizetype> trait = hidingTrait<Invisibility>(piece, viewer);
    if (!trait)
        return;
    const QString mark = QString::fromUtf8(piece.states[*trait]);
    const bool isPassword = state.vasl.blindPlayers.contains(PlayerId(mark))
                            || std::ranges::count(state.players, PlayerId(mark), &Player::id) > 0;
    if (!isPassword && (mark.endsWith("-DB"_L1) || mark == "#$none$#"_L1))
        state.entities.edit(handle, [&](Entity& shown) { shown.piece.states[*trait] = "null"; });
}

} // namespace

bool isUnspottedBy(const Viewer& viewer, const GameState& truth, const Entity& piece)
{
    if (!truth.vasl.isDoubleBlind || truth.vasl.spotted.contains(piece.id))
        return false;
    const QString owner = propertyOf(truth, piece, u"Owner"_s);
    return !owner.isEmpty() && !isOwner(viewer, truth.vasl, owner)
           && propertyOf(truth, piece, u"DBCounterType"_s) != "global"_L1;
}

void noteWhatIsSpotted(GameState& state, const Viewer& viewer)
{
    if (!state.vasl.isDoubleBlind || !viewer.id || viewer.isReferee)
        return;
    const GameState truth = state;
    QList<Handle> shown;
    QList<Handle> units;
    QList<Handle> targets;
    for (const Entity* entity : truth.entities.all()) {
        if (!entity->isPiece() || !entity->isRegistered)
            continue;
        if (isUnspottedBy(viewer, truth, *entity)) {
            targets.append(entity->handle);
            continue;
        }
        shown.append(entity->handle);
        if (isOwner(viewer, truth.vasl, propertyOf(truth, *entity, u"Owner"_s))
            && propertyOf(truth, *entity, u"DBCounterType"_s) == "unit"_L1)
            units.append(entity->handle);
    }
    const Spotter* spotter = truth.module->spotter();
    for (const Handle seen : spotter != nullptr ? spotter->seenBy(truth, units, targets) : QList<Handle>())
        state.vasl.spotted.insert(truth.entities[shown.emplaceBack(seen)].id);
    for (const Handle piece : std::as_const(shown))
        takeOffSpottingMark(state, piece, viewer);
}

} // namespace hexlens
