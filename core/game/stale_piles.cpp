#include "core/game/stale_piles.h"

#include "core/game/sight.h"
#include "core/piece/traits/secrets.h"

#include <set>

namespace hexlens {
namespace {

/// All that decides by which id, if any, other pieces name an entity.
struct Standing {
    PieceId id{};
    bool isRegistered = false;
    bool isSeen = false;
    bool isLost = false;
    bool isInDeck = false;
    bool isMasked = false;
    bool hasMaskOn = false;
    PieceId standIn{};

    static Standing of(const Viewer& viewer, const GameState& truth, Handle handle)
    {
        const Entity* entity = truth.entities.find(handle);
        if (entity == nullptr)
            return {};
        Standing standing{entity->id, entity->isRegistered, !isUnseenBy(viewer, truth, *entity)};
        if (!entity->isPiece())
            return standing;
        const Entity* container = truth.entities.containerOf(*entity);
        standing.isLost = hexlens::isLost(truth.entities, *entity);
        standing.isInDeck = container != nullptr && container->isDeck();
        standing.isMasked = isMaskedFrom(viewer, *entity);
        standing.hasMaskOn = hidingTrait<Mask>(entity->piece, viewer).has_value();
        standing.standIn = entity->presence.standIn;
        return standing;
    }

    bool mayTakeNumber() const { return isSeen && (isLost || (isMasked && standIn.isEmpty())); }
    bool operator==(const Standing&) const = default;
};

class StaleFinder {
public:
    StaleFinder(const FilterPass& earlier, const GameState& truth) : m_earlier(&earlier), m_truth(&truth) {}

    std::optional<std::vector<Handle>> run()
    {
        const Ties& ties = m_earlier->ties;
        for (const Handle changed : m_truth->entities.handlesThatDiffer(m_earlier->truth.entities))
            addPileOf(changed);
        const QList<PropertyIndex> properties = ties.following.isEmpty()
                                                    ? QList<PropertyIndex>()
                                                    : m_truth->propertiesChangedSince(m_earlier->truth);
        if (std::ranges::any_of(properties, [&](PropertyIndex one) { return ties.followed.contains(one); }))
            addPilesOf(ties.following);
        addPilesOf(ties.glancing);
        // If these still meet each password first, all the aliases keep their numbers.
        for (const Ties::FirstMention& mention : ties.firstMentions) {
            if (mention.entity)
                addPileOf(*mention.entity);
        }
        for (std::size_t known = 0; known != m_stale.size();) {
            known = m_stale.size();
            addThoseTiedToChangedIds();
        }
        if (m_hasLostMembers)
            return std::nullopt;
        return std::vector(m_stale.begin(), m_stale.end());
    }

private:
    void addThoseTiedToChangedIds()
    {
        const Ties& ties = m_earlier->ties;
        bool renumbers = false;
        bool relinks = false;
        if (ties.numbered.isEmpty() && ties.linking.isEmpty())
            return;
        for (const Handle handle : m_stale) {
            const Standing was = Standing::of(m_earlier->viewer, m_earlier->truth, handle);
            const Standing is = Standing::of(m_earlier->viewer, *m_truth, handle);
            const bool takesNumber =
                is.mayTakeNumber() && !m_earlier->viewer.isReferee && !isBack(handle, is);
            renumbers = renumbers || takesNumber || ties.numbered.contains(handle);
            relinks =
                relinks || (was != is && (ties.linkedIds.contains(was.id) || ties.linkedIds.contains(is.id)));
        }
        if (renumbers)
            addPilesOf(ties.numbered);
        if (renumbers || relinks)
            addPilesOf(ties.linking);
    }

    /// Such a card is numbered within its deck.
    bool isBack(Handle handle, const Standing& card) const
    {
        const Entity* deck = m_truth->entities.containerOf(m_truth->entities[handle]);
        return deck != nullptr && card.isInDeck && (deck->isFaceDown || card.isMasked);
    }

    void addPilesOf(const QSet<Handle>& handles)
    {
        for (const Handle handle : handles)
            addPileOf(handle);
    }

    /// As it was and as it is.
    void addPileOf(Handle first)
    {
        for (std::vector waiting{first}; !waiting.empty();) {
            const Handle handle = waiting.back();
            waiting.pop_back();
            if (!m_stale.insert(handle).second)
                continue;
            for (const Entity* entity :
                 {m_earlier->truth.entities.find(handle), m_truth->entities.find(handle)}) {
                if (entity == nullptr)
                    continue;
                m_hasLostMembers = m_hasLostMembers || entity->hasLostMembers;
                waiting.push_back(entity->container.value_or(handle));
                waiting.insert(waiting.end(), entity->members.begin(), entity->members.end());
            }
        }
    }

    const FilterPass* m_earlier;
    const GameState* m_truth;
    std::set<Handle> m_stale;
    bool m_hasLostMembers = false; ///< which no pile lists, so that they cannot be found
};

} // namespace

std::optional<std::vector<Handle>> stalePiles(const FilterPass& earlier, const GameState& truth)
{
    const auto setting = [](const GameState& state) {
        return std::tie(state.module, state.fileName, state.layouts, state.players);
    };
    // In a double-blind game any move can bring any piece into sight.
    if (earlier.ties.hasClashOfIds || truth.vasl.isDoubleBlind || earlier.truth.vasl.isDoubleBlind
        || setting(earlier.truth) != setting(truth))
        return std::nullopt;
    return StaleFinder(earlier, truth).run();
}

} // namespace hexlens
