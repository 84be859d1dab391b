#include "core/game/stacking.h"

#include <ranges>

namespace hexlens {

Stacking::Stacking(GameState& state, const std::optional<PlayerId>& mover)
    : m_state(&state), m_mover(state.viewerFor(mover))
{
    m_mover.isReferee = !mover;
}

void Stacking::place(Handle handle, const Place& place)
{
    const bool staysOnMap = entity(handle).liesOnMap() && entity(handle).place.map == place.map;
    leaveContainer(handle);
    const std::int64_t height = staysOnMap ? entity(handle).height : m_state->entities.nextHeight();
    m_state->entities.edit(handle, [&](Entity& placed) {
        placed.place = place;
        placed.height = place.map ? height : 0;
    });
}

void Stacking::lift(Handle handle)
{
    if (entity(handle).liesOnMap())
        m_state->entities.edit(handle, [](Entity& lifted) { lifted.height = 0; });
}

void Stacking::leaveContainer(Handle handle)
{
    const std::optional<Handle> container = entity(handle).container;
    if (!container)
        return;
    m_state->entities.edit(*container, [&](Entity& left) { left.members.removeOne(handle); });
    m_state->entities.edit(handle, [](Entity& piece) { piece.container.reset(); });
}

void Stacking::insert(Handle container, Handle piece, qsizetype index)
{
    leaveContainer(piece);
    m_state->entities.edit(piece, [&](Entity& member) {
        member.container = container;
        member.height = 0;
    });
    m_state->entities.edit(container, [&](Entity& joined) {
        joined.members.insert(std::clamp<qsizetype>(index, 0, joined.members.size()), piece);
    });
}

void Stacking::raise(Handle handle)
{
    const Entity& lying = entity(entity(handle).container.value_or(handle));
    if (!m_state->isStarted || !lying.liesOnMap() || !lying.place.map
        || !m_state->module->map(*lying.place.map).raisesMovedPieces)
        return;
    const std::int64_t height = m_state->entities.nextHeight();
    m_state->entities.edit(lying.handle, [&](Entity& raised) { raised.height = height; });
}

QString Stacking::propertyOf(const Entity& piece, const QString& name) const
{
    return PieceInPlay(asSeen(), piece).text(name);
}

const Entity* Stacking::topVisible(const Entity& entity) const
{
    if (entity.isPiece())
        return &entity;
    for (const Handle handle : entity.members | std::views::reverse) {
        if (const Entity& member = m_state->entities[handle]; propertyOf(member, u"Invisible"_s) != "true"_L1)
            return &member;
    }
    return nullptr;
}

bool Stacking::showsToMover(const Entity& entity) const
{
    if (!entity.isPiece())
        return std::ranges::any_of(entity.members,
                                   [&](Handle member) { return showsToMover(m_state->entities[member]); });
    const QString owner = propertyOf(entity, u"hiddenBy"_s);
    return owner.isEmpty() || m_mover.isReferee || m_mover.id == PlayerId(owner);
}

bool Stacking::canStack(const Entity& lower, const Entity& upper, const MapDefinition& map) const
{
    const Entity* a = topVisible(lower);
    const Entity* b = topVisible(upper);
    if (!a || !b)
        return false;
    const auto either = [&](const QString& flag) {
        return propertyOf(*a, flag) == "true"_L1 || propertyOf(*b, flag) == "true"_L1;
    };
    const bool areHiddenApart = either(m_isOnlooker ? u"InvisibleToOthers"_s : u"Invisible"_s)
                                && propertyOf(*a, u"hiddenBy"_s) != propertyOf(*b, u"hiddenBy"_s);
    return !either(u"NoStack"_s) && !areHiddenApart
           && layerOf(asSeen(), *a, map) == layerOf(asSeen(), *b, map);
}

std::optional<Handle> Stacking::mergeTarget(Handle moving, const Place& place) const
{
    if (!place.map)
        return std::nullopt;
    const MapDefinition& map = m_state->module->map(*place.map);
    QList<Handle> targets = m_state->entities.lyingAt(place);
    targets.removeIf([&](Handle handle) {
        const Entity& target = entity(handle);
        return !target.isDeck()
               && !(map.stacking.isEnabled && showsToMover(target) && canStack(target, entity(moving), map));
    });
    if (targets.size() < 2)
        return targets.isEmpty() ? std::nullopt : std::optional(targets.first());
    return std::ranges::min(targets, {}, [&](Handle handle) {
        return std::pair(layerOf(asSeen(), entity(handle), map), entity(handle).height);
    });
}

Handle Stacking::wrapInStack(Handle piece, const Place& place)
{
    const Handle stack = m_state->entities.add({.kind = Entity::Kind::Stack});
    insert(stack, piece, 0);
    this->place(stack, place);
    return stack;
}

bool Stacking::merge(Handle fixed, Handle moving)
{
    if (const Entity* top = topVisible(entity(fixed)))
        fixed = top->handle;
    if (moving == fixed || moving == entity(fixed).container)
        return false;

    const bool isBare = entity(fixed).isPiece() && !entity(fixed).container;
    const Handle container =
        isBare ? wrapInStack(fixed, Place(entity(fixed).place)) : entity(fixed).container.value_or(fixed);
    const QList<Handle> arriving = entity(moving).isPiece() ? QList{moving} : entity(moving).members;
    for (const Handle piece : arriving)
        leaveContainer(piece);
    const QList<Handle> members = entity(container).members;
    qsizetype index = container == fixed ? members.size() : members.indexOf(fixed) + 1;
    for (const Handle piece : arriving)
        insert(container, piece, index++);
    return true;
}

void Stacking::placeInNewStack(Handle piece, const Place& place)
{
    const bool stacks = place.map && m_state->module->map(*place.map).stacking.isEnabled
                        && entity(piece).isPiece() && propertyOf(entity(piece), u"NoStack"_s) != "true"_L1;
    if (stacks)
        wrapInStack(piece, place);
    else
        this->place(piece, place);
}

void Stacking::placeOrMerge(Handle handle, const Place& place)
{
    if (const std::optional<Handle> target = mergeTarget(handle, place); !target || !merge(*target, handle))
        placeInNewStack(handle, place);
}

void Stacking::reseat(Handle piece)
{
    const Place place = m_state->entities.placeOf(entity(piece));
    const Entity* stack = m_state->entities.containerOf(entity(piece));
    if (!place.map || (stack && stack->isDeck()))
        return;
    if (!stack || stack->members.size() < 2) {
        const Handle alone = stack ? stack->handle : piece;
        lift(alone);
        placeOrMerge(alone, place);
        return;
    }
    const qsizetype index = stack->members.indexOf(piece);
    const Handle neighbour = stack->members[index > 0 ? index - 1 : index + 1];
    if (!canStack(entity(neighbour), entity(piece), m_state->module->map(*place.map)))
        placeOrMerge(piece, place);
}

} // namespace hexlens
