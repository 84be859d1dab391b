#pragma once

#include "core/game/piece_in_play.h"

namespace hexlens {

/// VASSAL's ways of putting pieces on a map, on each other and into stacks.
class Stacking {
public:
    /// Whether pieces may stack can depend on who moves them. Without a mover, nothing is hidden.
    Stacking(GameState& state, const std::optional<PlayerId>& mover);

    /// From now on an invisible piece stays apart from visible ones, as for anyone but its owner.
    void lookOn() { m_isOnlooker = true; }

    /// Puts it on top of the map at that place, out of its container.
    void place(Handle handle, const Place& place);
    /// Takes it off the map's top level. It still knows where it was.
    void lift(Handle handle);
    void leaveContainer(Handle handle);
    void insert(Handle container, Handle piece, qsizetype index);
    /// Brings it, or its container, to the top of its layer, on maps that do so.
    void raise(Handle handle);

    /// Puts a piece, or the members of a stack, directly above `fixed`. False if that changes nothing.
    bool merge(Handle fixed, Handle moving);
    /// The lowest deck, stack or piece at that place which `moving` would join.
    std::optional<Handle> mergeTarget(Handle moving, const Place& place) const;
    bool canStack(const Entity& lower, const Entity& upper, const MapDefinition& map) const;
    /// Puts the piece in a stack of its own, if pieces like it stack there. Otherwise it lies bare.
    void placeInNewStack(Handle piece, const Place& place);

    /// What follows each change of a dynamic property, which may have changed the piece's layer.
    void reseat(Handle piece);

private:
    GameAsSeen asSeen() const { return {m_state, &m_mover, &m_evaluation}; }
    const Entity& entity(Handle handle) const { return m_state->entities[handle]; }
    QString propertyOf(const Entity& piece, const QString& name) const;
    const Entity* topVisible(const Entity& entity) const;
    bool showsToMover(const Entity& entity) const;
    Handle wrapInStack(Handle piece, const Place& place);
    void placeOrMerge(Handle handle, const Place& place);

    GameState* m_state;
    Viewer m_mover;
    bool m_isOnlooker = false;
    mutable Evaluation m_evaluation; // what it finds wrong may be secret, so it is not reported
};

} // namespace hexlens
