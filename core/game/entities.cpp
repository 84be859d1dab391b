#include "core/game/entities.h"

#include "core/base/limits.h"
#include "core/piece/traits/links.h"

namespace hexlens {
namespace {

using BucketKey = std::optional<std::size_t>;

std::size_t bucketOf(const Place& place)
{
    return qHashMulti(0, place.position.x(), place.position.y());
}

BucketKey idBucket(const Entity* entity)
{
    return entity && !entity->id.isEmpty() ? BucketKey(qHash(entity->id)) : std::nullopt;
}

bool isLeftover(const Entity& entity)
{
    if (entity.isPiece())
        return !entity.isRegistered && !entity.place.map && !entity.container;
    return entity.kind == Entity::Kind::Stack && entity.members.isEmpty() && !entity.hasLostMembers;
}

bool holdsLinks(const Entity& entity)
{
    return entity.isPiece() && std::ranges::any_of(entity.piece.type->secretHolders(), [&](qsizetype i) {
               return entity.piece.trait(i).as<PieceLinks>() != nullptr;
           });
}

bool declaresIgnoreGrid(const Entity& entity)
{
    static const QString name = u"IgnoreGrid"_s;
    static const quint64 bit = TraitType::bitOf(name);
    for (qsizetype i = 0; entity.isPiece() && i < entity.piece.traitCount(); ++i) {
        if ((entity.piece.type->propertyBits()[i] & bit) != 0
            && entity.piece.trait(i).propertyNames().contains(name))
            return true;
    }
    return false;
}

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
    if (to && !buckets.edit(*to).contains(handle)) // a forgotten leftover is still listed
        buckets.edit(*to).append(handle);
}

template <typename Buckets>
bool isListedOnce(const Buckets& buckets, BucketKey key, Handle handle)
{
    const QList<Handle>* bucket = key ? buckets.find(*key) : nullptr;
    return !key || (bucket != nullptr && bucket->count(handle) == 1);
}

} // namespace

const Entities::Pointer* Entities::pointerTo(Handle handle) const
{
    for (const SharedTable<Pointer>* table : {&m_table, &m_leftovers}) {
        if (const Pointer* entity = table->find(qToUnderlying(handle));
            entity != nullptr && *entity != nullptr)
            return entity;
    }
    return nullptr;
}

const Entity* Entities::find(Handle handle) const
{
    const Pointer* entity = pointerTo(handle);
    return entity ? entity->get() : nullptr;
}

const Entity* Entities::find(const PieceId& id) const
{
    const QList<Handle>* bucket = m_byId.find(qHash(id));
    if (bucket == nullptr)
        return nullptr;
    for (const Handle handle : *bucket) {
        if (const Entity* entity = find(handle);
            entity != nullptr && entity->isRegistered && entity->id == id)
            return entity;
    }
    return nullptr;
}

bool Entities::hasEverHad(const PieceId& id) const
{
    const QList<Handle>* bucket = m_byId.find(qHash(id));
    return bucket != nullptr && std::ranges::any_of(*bucket, [&](Handle handle) {
               const Entity* entity = find(handle);
               return entity != nullptr && entity->id == id;
           });
}

std::vector<const Entity*> Entities::all() const
{
    std::vector<const Entity*> entities;
    auto collect = [&](const Pointer& entity, const Pointer& /*none*/) { entities.push_back(entity.get()); };
    m_table.forEachDifference({}, collect);
    const auto present = std::ssize(entities);
    m_leftovers.forEachDifference({}, collect);
    std::ranges::inplace_merge(entities, entities.begin() + present, {}, &Entity::handle);
    return entities;
}

std::vector<const Entity*> Entities::findEach(const HandleSet& handles) const
{
    std::vector<const Entity*> entities;
    auto collect = [&](std::optional<Handle> handle, std::optional<Handle> /*none*/) {
        if (const Entity* entity = handle ? find(*handle) : nullptr)
            entities.push_back(entity);
    };
    handles.forEachDifference({}, collect);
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
    // Between two files all entities differ, and comparing their ids is what takes the time.
    struct Noted {
        std::u16string_view text;
        const PieceId* id;
    };
    std::vector<Noted> noted;
    const auto noteId = [&](const PieceId& id) {
        const QStringView text = id.text();
        if (!text.isEmpty())
            noted.push_back({{text.utf16(), static_cast<std::size_t>(text.size())}, &id});
    };
    const auto note = [&](const Entities& owner, const Entities& second, const Entity* entity) {
        if (!entity)
            return;
        noteId(entity->id);
        for (const Handle member : entity->members) {
            if (const Entity& piece = owner[member]; &piece == second.find(member))
                noteId(piece.id); // any other is met by itself
        }
    };
    auto noteBoth = [&](const Pointer& ours, const Pointer& theirs) {
        note(*this, other, ours.get());
        note(other, *this, theirs.get());
    };
    m_table.forEachDifference(other.m_table, noteBoth);
    std::ranges::sort(noted, {}, &Noted::text);
    noted.erase(std::ranges::unique(noted, {}, &Noted::text).begin(), noted.end());
    QList<PieceId> ids;
    ids.reserve(std::ssize(noted));
    for (const Noted& each : noted)
        ids.append(*each.id);
    return ids;
}

std::vector<Handle> Entities::handlesThatDiffer(const Entities& other) const
{
    std::vector<Handle> handles;
    auto note = [&](const Pointer& ours, const Pointer& theirs) {
        handles.push_back((ours ? ours : theirs)->handle);
    };
    m_table.forEachDifference(other.m_table, note);
    const auto present = std::ssize(handles);
    m_leftovers.forEachDifference(other.m_leftovers, note);
    std::ranges::inplace_merge(handles, handles.begin() + present);
    handles.erase(std::ranges::unique(handles).begin(), handles.end());
    return handles;
}

Place Entities::placeOf(const Entity& entity) const
{
    const Entity* container = containerOf(entity);
    return container ? container->place : entity.place;
}

bool Entities::agreesWithItsPile(const Entity& entity) const
{
    if (entity.isPiece()) {
        const Entity* container = containerOf(entity);
        if (!entity.members.isEmpty() || !container)
            return entity.members.isEmpty() && !entity.container;
        const qsizetype listed = container->members.count(entity.handle);
        return !container->isPiece() && (listed == 1 || (listed == 0 && container->hasLostMembers));
    }
    return !entity.container && std::ranges::all_of(entity.members, [&](Handle handle) {
        const Entity* member = find(handle);
        return member != nullptr && member->container == entity.handle;
    });
}

bool Entities::isIndexed(const Entity& entity) const
{
    const BucketKey id = idBucket(&entity);
    const std::optional<Handle>* deck = m_decks.find(qToUnderlying(entity.handle));
    return find(entity.handle) == &entity && (!id || !entity.isRegistered || find(entity.id) == &entity)
           && isListedOnce(m_byId, id, entity.handle)
           && isListedOnce(m_byPlace, placeBucket(&entity), entity.handle)
           && entity.isDeck() == (deck != nullptr && deck->has_value());
}

bool Entities::isSoundSince(const Entities& earlier) const
{
    // A change can also break the container that an entity had, and the members that it had or has.
    std::vector<Handle> affected;
    auto note = [&](const Pointer& ours, const Pointer& theirs) {
        for (const Entity* entity : {ours.get(), theirs.get()}) {
            if (!entity)
                continue;
            affected.insert(affected.end(), {entity->handle, entity->container.value_or(entity->handle)});
            affected.insert(affected.end(), entity->members.begin(), entity->members.end());
        }
    };
    m_table.forEachDifference(earlier.m_table, note);
    m_leftovers.forEachDifference(earlier.m_leftovers, note);
    std::ranges::sort(affected);
    affected.erase(std::ranges::unique(affected).begin(), affected.end());
    return std::ranges::all_of(affected, [&](Handle handle) {
        const Entity* entity = find(handle);
        return entity == nullptr || (agreesWithItsPile(*entity) && isIndexed(*entity));
    });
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
    if (entity.isDeck() || holdsLinks(entity))
        (entity.isDeck() ? m_decks : m_linkHolders).edit(qToUnderlying(handle)) = handle;
    if (declaresIgnoreGrid(entity))
        m_gridIgnorers.edit(qToUnderlying(handle)) = handle;
    put(std::move(entity));
    return handle;
}

void Entities::put(Entity entity)
{
    const Handle handle = entity.handle;
    if (entity.isPiece() && entity.piece.states.constLast().contains("IgnoreGrid")) // a stored property
        m_gridIgnorers.edit(qToUnderlying(handle)) = handle;
    replace(handle, std::make_shared<const Entity>(std::move(entity)));
}

void Entities::erase(Handle handle)
{
    replace(handle, nullptr);
}

bool Entities::adopt(const std::vector<Handle>& handles, const Entities& from)
{
    for (const Handle handle : handles) {
        const Pointer* entity = from.pointerTo(handle);
        replace(handle, entity ? *entity : nullptr);
    }
    m_decks = from.m_decks;
    m_linkHolders = from.m_linkHolders;
    m_gridIgnorers = from.m_gridIgnorers;
    m_count = from.m_count;
    m_topHeight = from.m_topHeight;
    return std::ranges::none_of(handles, [this](Handle handle) {
        const Entity* entity = find(handle);
        const QList<Handle>* bucket =
            entity && entity->isRegistered ? m_byId.find(qHash(entity->id)) : nullptr;
        return bucket != nullptr && std::ranges::any_of(*bucket, [&](Handle other) {
                   const Entity* namesake = other == handle ? nullptr : find(other);
                   return namesake != nullptr && namesake->id == entity->id;
               });
    });
}

void Entities::takeOut(const PieceId& id)
{
    const Entity* found = find(id);
    if (found == nullptr)
        return;
    const Entity entity = *found;
    for (const Handle member : entity.members)
        edit(member, [](Entity& loose) { loose.container.reset(); });
    if (containerOf(entity) != nullptr)
        edit(containerOf(entity)->handle, [&](Entity& pile) { pile.members.removeOne(entity.handle); });
    if (entity.hasLostMembers) { // they still point here
        edit(entity.handle, [](Entity& pile) {
            pile = {.handle = pile.handle,
                    .kind = Entity::Kind::Stack,
                    .isRegistered = false,
                    .hasLostMembers = true};
        });
        m_decks.remove(qToUnderlying(entity.handle));
        return;
    }
    erase(entity.handle);
}

void Entities::replace(Handle handle, Pointer entity)
{
    const Entity* const before = find(handle);
    moveBetweenBuckets(m_byId, handle, idBucket(before), idBucket(entity.get()));
    moveBetweenBuckets(m_byPlace, handle, placeBucket(before), placeBucket(entity.get()));
    const auto tableOf = [this](const Entity& held) { return isLeftover(held) ? &m_leftovers : &m_table; };
    SharedTable<Pointer>* const from = before ? tableOf(*before) : nullptr;
    SharedTable<Pointer>* const to = entity ? tableOf(*entity) : nullptr;
    if (from != nullptr && from != to)
        from->remove(qToUnderlying(handle));
    if (to)
        to->edit(qToUnderlying(handle)) = std::move(entity);
}

} // namespace hexlens
