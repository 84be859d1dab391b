#pragma once

#include "core/game/entity.h"
#include "core/game/shared_table.h"

namespace hexlens {

/// The pieces, stacks and decks of a game, by handle, by id and by place. Copies are nearly free.
class Entities {
public:
    const Entity& operator[](Handle handle) const
    {
        const Entity* entity = find(handle);
        Q_ASSERT(entity != nullptr);
        return *entity;
    }
    /// Null if the viewpoint filter took it out.
    const Entity* find(Handle handle) const;
    const Entity* find(const PieceId& id) const;
    /// In the order of adding, removed ones included. The pointers last until the next change.
    std::vector<const Entity*> all() const;
    /// Those of `all` that are decks.
    std::vector<const Entity*> decks() const { return findEach(m_decks); }
    /// Those of `all` that were added with a mat or an attachment trait.
    std::vector<const Entity*> linkHolders() const { return findEach(m_linkHolders); }
    /// Those of `all` whose own traits may give the property `IgnoreGrid`.
    std::vector<const Entity*> gridIgnorers() const { return findEach(m_gridIgnorers); }
    /// What lies directly at a place, except empty stacks, in no order.
    QList<Handle> lyingAt(const Place& place) const;
    /// The ids of all entities that are not shared with `other`, and of their members.
    QList<PieceId> idsThatMayDiffer(const Entities& other) const;
    /// Of all entities that are not shared with `other`, each once.
    std::vector<Handle> handlesThatDiffer(const Entities& other) const;
    /// Whether any entity has had this id, one that was removed too.
    bool hasEverHad(const PieceId& id) const;

    const Entity* containerOf(const Entity& entity) const
    {
        return entity.container ? find(*entity.container) : nullptr;
    }
    /// Its container's place, if it has one.
    Place placeOf(const Entity& entity) const;

    /// True only of copies that share all their pieces.
    bool isSharedWith(const Entities& other) const { return m_table == other.m_table; }

    /// Whether containers and their members agree, and each entity can be found by its id and its
    /// place. No command, however damaged, makes it false.
    bool isSound() const { return isSoundSince({}); }
    /// Given a sound earlier state, `isSound` at the cost of only what has changed since.
    bool isSoundSince(const Entities& earlier) const;

    /// How many were ever added.
    qsizetype count() const { return m_count; }
    bool isFull() const;
    PieceId unusedId() const;
    Handle add(Entity entity);
    void put(Entity entity);
    void erase(Handle handle);
    /// Takes these entities, or their absence, from a table of the same game. False if an id is then there
    /// twice.
    bool adopt(const std::vector<Handle>& handles, const Entities& from);
    /// Erases it without leaving a gap in its pile, or its members pointing to it.
    void takeOut(const PieceId& id);
    /// Takes out all removed pieces and empty stacks, at no cost.
    void forgetLeftovers() { m_leftovers = {}; }
    /// Above all that was placed before.
    std::int64_t nextHeight() { return ++m_topHeight; }

    template <typename Change>
    void edit(Handle handle, Change change)
    {
        Entity entity = (*this)[handle];
        change(entity);
        put(std::move(entity));
    }

private:
    using Pointer = std::shared_ptr<const Entity>;
    using Buckets = SharedTable<QList<Handle>, 3>;
    using HandleSet = SharedTable<std::optional<Handle>>;

    std::vector<const Entity*> findEach(const HandleSet& handles) const;
    const Pointer* pointerTo(Handle handle) const;
    bool agreesWithItsPile(const Entity& entity) const;
    bool isIndexed(const Entity& entity) const;
    void replace(Handle handle, Pointer entity);

    SharedTable<Pointer> m_table;
    /// Removed pieces and empty stacks. Every drag leaves such a stack, which a later undo may fill
    /// again. Kept apart, they do not slow a long log down.
    SharedTable<Pointer> m_leftovers;
    Buckets m_byId;
    Buckets m_byPlace;
    HandleSet m_decks;
    HandleSet m_linkHolders;
    HandleSet m_gridIgnorers;
    std::int32_t m_count = 0;
    std::int64_t m_topHeight = 0;
};

} // namespace hexlens
