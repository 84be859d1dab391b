#include "core/game/stand_ins.h"

#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace hexlens {
namespace {

using Circle = Presence::Circle;

template <typename Family>
bool isOwnedBy(const Piece& piece)
{
    return hidingTrait<Family>(piece, Viewer{}).has_value();
}

bool isMaskedFromOnlookers(const Piece& piece)
{
    return isOwnedBy<Mask>(piece) || std::ranges::any_of(piece.type->secretHolders(), [&](qsizetype i) {
               const auto* counter = piece.trait(i).as<Concealment>();
               return counter != nullptr && counter->owner;
           });
}

/// None for a piece on no map, as it may be for a moment in the middle of a step.
std::optional<Circle> circleOf(const GameState& state, const Entity& piece)
{
    const Entity* container = state.entities.containerOf(piece);
    if (container != nullptr && container->isDeck())
        return Circle::Nobody;
    const std::optional<MapIndex> map = state.entities.placeOf(piece).map;
    if (!map)
        return std::nullopt;
    const int closedMap = state.module->map(*map).onlyFor ? qToUnderlying(*map) + 1 : 0;
    return static_cast<Circle>(2 * closedMap + (isOwnedBy<Invisibility>(piece.piece) ? 1 : 0));
}

void setPresence(GameState& state, Handle piece, const Presence& presence)
{
    if (state.entities[piece].presence != presence)
        state.entities.edit(piece, [&](Entity& entity) { entity.presence = presence; });
}

Presence presenceIn(Circle circle, const Presence& before)
{
    return circle == before.circle ? before : Presence{newStay(), circle};
}

PieceId standInFrom(const QString& seen)
{
    constexpr qsizetype bytes = 5;
    return PieceId(u'm'
                   + QString::fromLatin1(
                       QCryptographicHash::hash(seen.toUtf8(), QCryptographicHash::Md5).left(bytes).toHex()));
}

} // namespace

bool canBeMasked(const Piece& piece)
{
    return std::ranges::any_of(piece.type->secretHolders(), [&](qsizetype i) {
        return piece.trait(i).as<Mask>() != nullptr || piece.trait(i).as<Concealment>() != nullptr;
    });
}

Presence::Stay newStay()
{
    return static_cast<Presence::Stay>(QRandomGenerator::global()->generate64() | 1U);
}

void noteWhoSees(GameState& state, const std::vector<Handle>& pieces)
{
    for (const Handle handle : pieces) {
        const Entity& piece = state.entities[handle];
        if (const std::optional<Circle> circle = circleOf(state, piece))
            setPresence(state, handle, presenceIn(*circle, piece.presence));
    }
}

void giveStandIns(GameState& state, std::vector<Handle> pieces, bool isStartOfFile)
{
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    // In the order in which they are seen to lie, since the order of the commands may be the module's.
    std::vector<std::tuple<Circle, MapIndex, int, int, std::int64_t, qsizetype, Handle>> waiting;
    for (const Handle handle : pieces) {
        const Entity& piece = state.entities[handle];
        Presence presence = presenceIn(circleOf(state, piece).value_or(Circle::Nobody), piece.presence);
        const Entity& pile = state.entities[piece.container.value_or(handle)];
        if (presence.circle == Circle::Nobody || !pile.place.map || !isMaskedFromOnlookers(piece.piece))
            presence.standIn = {};
        else if (presence.standIn.isEmpty())
            waiting.emplace_back(presence.circle, *pile.place.map, pile.place.position.x(),
                                 pile.place.position.y(), pile.height, pile.members.indexOf(handle), handle);
        setPresence(state, handle, presence);
    }
    std::ranges::sort(waiting);
    QHash<QString, int> countAt;
    for (const auto& [circle, map, x, y, height, index, handle] : waiting) {
        const QString place =
            state.module->map(map).name + u";%1;%2;%3"_s.arg(x).arg(y).arg(qToUnderlying(circle));
        // Counted by place at a file's start, so that a piece which has not moved keeps its stand-in even
        // when VASSAL has written the file.
        const int number = isStartOfFile ? countAt[place]++ : -++state.standInsGiven[circle];
        const PieceId standIn = standInFrom(place + u';' + QString::number(number));
        state.entities.edit(handle, [&](Entity& piece) { piece.presence.standIn = standIn; });
    }
}

StandIns StandIns::of(const GameState& state)
{
    StandIns standIns{.given = state.standInsGiven};
    for (const Entity* piece : state.entities.all()) {
        if (piece->isRegistered && !piece->presence.standIn.isEmpty())
            standIns.byTrueId.insert(piece->id, piece->presence.standIn);
    }
    return standIns;
}

void StandIns::restoreIn(GameState& state) const
{
    state.standInsGiven = given;
    for (const auto& [id, standIn] : byTrueId.asKeyValueRange()) {
        if (const Entity* piece = state.entities.find(id); piece && !piece->presence.standIn.isEmpty())
            setPresence(state, piece->handle, {piece->presence.stay, piece->presence.circle, standIn});
    }
}

void carryPresencesOver(const GameState& earlier, GameState& start)
{
    start.standInsGiven = earlier.standInsGiven;
    for (const Entity* was : earlier.entities.all()) {
        const Entity* is = was->isRegistered ? start.entities.find(was->id) : nullptr;
        if (is != nullptr && is->presence.circle == was->presence.circle
            && is->presence.standIn.isEmpty() == was->presence.standIn.isEmpty())
            setPresence(start, is->handle, was->presence);
    }
}

} // namespace hexlens
