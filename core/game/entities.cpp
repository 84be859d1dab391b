#include "core/game/entities.h"

#include "core/base/limits.h"

#include <QSet>

namespace hexlens {
namespace {

using BucketKey = std::optional<std::size_t>;

std::size_t bucketOf(const Place& place)
{
    return qHashMulti(0, place.position.x(), place.position.y());
}

BucketKey idBucket(const Entity* entity)
{
    return entity && entity->isRegistered && !entity->id.isEmpty() ? BucketKey(qHash(entity->id))
                                                                   : std::nullopt;
}

// Every drag leaves an empty stack behind. Left in, they would slow a long log down.
BucketKey placeBucket(const Entity* entity)
{
    const bool counts = entity != nullptr && entity->liesOnMap()
                        && (entity->kind != Entity::Kind::Stack || !entity->members.isEmpty());
    return counts ? BucketKey(bucketOf(entity->place)) : std::nullopt;
}

template <typename Buckets>
void moveBetweenBuckets(Buckets& buckets, Handle handle, BucketKey from, BucketKey to)
{
    if (from == to)
        return;
    if (from)
        buckets.edit(*from).removeOne(handle);
    if (to)
        buckets.edit(*to).append(handle);
}

} // namespace

const Entity* Entities::find(Handle handle) const
{
    const Pointer* entity = m_table.find(qToUnderlying(handle));
    return entity ? entity->get() : nullptr;
}

const Entity* Entities::find(const PieceId& id) const
{
    const QList<Handle>* bucket = m_byId.find(qHash(id));
    for (const Handle handle : bucket ? *bucket : QList<Handle>()) {
        if (const Entity& entity = (*this)[handle]; entity.id == id)
            return &entity;
    }
    return nullptr;
}

std::vector<const Entity*> Entities::all() const
{
    std::vector<const Entity*> entities;
    entities.reserve(m_count);
    auto collect = [&](const Pointer& entity, const Pointer& /*none*/) { entities.push_back(entity.get()); };
    m_table.forEachDifference({}, collect);
    return entities;
}

QList<Handle> Entities::lyingAt(const Place& place) const
{
    const QList<Handle>* bucket = m_byPlace.find(bucketOf(place));
    QList<Handle> handles = bucket ? *bucket : QList<Handle>();
    handles.removeIf([&](Handle handle) { return (*this)[handle].place != place; });
    return handles;
}

QList<PieceId> Entities::idsThatMayDiffer(const Entities& other) const
{
    QSet<PieceId> ids;
    const auto note = [&](const Entities& owner, const Entity* entity) {
        if (!entity)
            return;
        ids.insert(entity->id);
        for (const Handle member : entity->members)
            ids.insert(owner[member].id);
    };
    auto noteBoth = [&](const Pointer& ours, const Pointer& theirs) {
        note(*this, ours.get());
        note(other, theirs.get());
    };
    m_table.forEachDifference(other.m_table, noteBoth);
    ids.remove({});
    QList<PieceId> sorted = ids.values();
    std::ranges::sort(sorted);
    return sorted;
}

Place Entities::placeOf(const Entity& entity) const
{
    const Entity* container = containerOf(entity);
    return container ? container->place : entity.place;
}

bool Entities::isFull() const
{
    static_assert(limits::entities + limits::traitsPerPiece < decltype(m_table)::capacity);
    return m_count >= limits::entities;
}

PieceId Entities::unusedId() const
{
    for (qint64 number = m_count + 1;; ++number) {
        if (const PieceId id(QString::number(number)); !find(id))
            return id;
    }
}

Handle Entities::add(Entity entity)
{
    if (const Entity* earlier = find(entity.id))
        edit(earlier->handle, [](Entity& shadowed) { shadowed.isRegistered = false; });
    const auto handle = static_cast<Handle>(m_count++);
    entity.handle = handle;
    put(std::move(entity));
    return handle;
}

void Entities::put(Entity entity)
{
    const Handle handle = entity.handle;
    replace(handle, std::make_shared<const Entity>(std::move(entity)));
}

void Entities::erase(Handle handle)
{
    replace(handle, nullptr);
}

void Entities::replace(Handle handle, Pointer entity)
{
    Pointer& slot = m_table.edit(qToUnderlying(handle));
    moveBetweenBuckets(m_byId, handle, idBucket(slot.get()), idBucket(entity.get()));
    moveBetweenBuckets(m_byPlace, handle, placeBucket(slot.get()), placeBucket(entity.get()));
    slot = std::move(entity);
}

} // namespace hexlens
