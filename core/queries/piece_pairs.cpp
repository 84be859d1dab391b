#include "core/queries/piece_pairs.h"

#include <map>

namespace hexlens {
namespace {

class Pairing {
public:
    Pairing(const GameView& before, const GameView& after, const QList<PieceId>& ids)
        : m_before(&before.entities()), m_after(&after.entities())
    {
        for (const PieceId& id : ids) {
            const Entity* was = inSight(m_before->find(id));
            const Entity* is = inSight(m_after->find(id));
            if (was && is && isSurelyOne(*was, *is)) {
                m_pairs.push_back({was, is});
                continue;
            }
            if (was)
                m_gone.push_back(was);
            if (is)
                m_come.push_back(is);
        }
    }

    std::vector<PiecePair> run()
    {
        pairBy([](const Entities& /*all*/, const Entity& piece) {
            return piece.presence.stay == Presence::Stay{}
                       ? QString()
                       : QString::number(qToUnderlying(piece.presence.stay));
        });
        // Two files share no history. What looks the same in the same place is taken not to have moved.
        pairBy([](const Entities& all, const Entity& piece) {
            const Place place = all.placeOf(piece);
            return piece.piece.isMasked ? u"%1;%2;%3;"_s.arg(qToUnderlying(place.map.value_or(MapIndex{-1})))
                                                  .arg(place.position.x())
                                                  .arg(place.position.y())
                                              + QString::fromUtf8(piece.piece.typeText(ChainForm::Flat))
                                        : QString();
        });
        pairBy([](const Entities& /*all*/, const Entity& piece) { return piece.id.text(); });
        for (const Entity* was : m_gone)
            m_pairs.push_back({was, nullptr});
        for (const Entity* is : m_come)
            m_pairs.push_back({nullptr, is});
        std::ranges::stable_sort(m_pairs, {}, [](const PiecePair& pair) -> const PieceId& {
            return (pair.is ? pair.is : pair.was)->id;
        });
        return m_pairs;
    }

private:
    static const Entity* inSight(const Entity* entity)
    {
        return entity != nullptr && entity->isPiece() && !entity->isOnlyCounted ? entity : nullptr;
    }

    bool isSurelyOne(const Entity& was, const Entity& is) const
    {
        return !is.piece.isMasked || was.presence.stay == is.presence.stay
               || m_before->placeOf(was) == m_after->placeOf(is);
    }

    /// Pairs those that have the same key, unless it is empty.
    template <typename Key>
    void pairBy(Key keyOf)
    {
        if (m_gone.empty() || m_come.empty())
            return;
        std::multimap<QString, const Entity**> waiting;
        for (const Entity*& was : m_gone)
            waiting.emplace(keyOf(*m_before, *was), &was);
        waiting.erase(QString());
        for (const Entity*& is : m_come) {
            const auto [match, end] = waiting.equal_range(keyOf(*m_after, *is));
            if (match == end)
                continue;
            m_pairs.push_back({std::exchange(*match->second, nullptr), std::exchange(is, nullptr)});
            waiting.erase(match);
        }
        std::erase(m_gone, nullptr);
        std::erase(m_come, nullptr);
    }

    const Entities* m_before;
    const Entities* m_after;
    std::vector<PiecePair> m_pairs;
    std::vector<const Entity*> m_gone;
    std::vector<const Entity*> m_come;
};

} // namespace

std::vector<PiecePair> pairPieces(const GameView& before, const GameView& after, const QList<PieceId>& ids)
{
    return Pairing(before, after, ids).run();
}

} // namespace hexlens
