#include "core/play/landing.h"

#include "core/game/stacking.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/links.h"
#include "core/play/linking.h"
#include "core/play/piece_states.h"
#include "core/render/scene.h"

#include <ranges>

namespace hexlens {
namespace {

class DropSearch {
public:
    DropSearch(const Draft& draft, const Release& release, const MapDefinition& map)
        : m_draft(&draft),
          m_release(&release),
          m_map(&map),
          m_state(draft.state()),
          m_stacking(m_state, draft.viewpoint().password.value_or(PlayerId()))
    {
        if (draft.style().drawnPiles)
            m_drawn = draft.style().drawnPiles();
    }

    std::optional<Place> takerAt(QPoint point) const
    {
        const BoardLayout& layout = m_state.layout(m_map->index);
        const bool isOnGrid = layout.snapsAt(point);
        const QPoint snapped = layout.snap(point);
        Evaluation evaluation;
        const GameView& view = m_draft->view();
        const bool mayAnyTake = !isOnGrid || !view.module().properties().named(u"IgnoreGrid"_s).isEmpty();
        const std::vector<const Entity*> lying = view.lyingOn(
            *m_map, evaluation, mayAnyTake ? view.entities().all() : possibleTakersOnGrid(snapped));
        for (const Entity* pile : lying | std::views::reverse) {
            if (pile->isDeck() ? deckTakes(*pile, point) : pileTakes(*pile, point, snapped, isOnGrid))
                return pile->place;
        }
        return std::nullopt;
    }

private:
    std::vector<const Entity*> possibleTakersOnGrid(QPoint snapped) const
    {
        const Entities& shown = m_draft->view().entities();
        std::vector<const Entity*> piles = shown.decks();
        for (const Handle pile : shown.lyingAt({m_map->index, snapped}))
            piles.push_back(&shown[pile]);
        for (const Entity* piece : m_state.entities.gridIgnorers()) {
            if (const Entity* seen = shown.find(piece->handle);
                seen != nullptr && shown.containerOf(*seen) != nullptr)
                piles.push_back(shown.containerOf(*seen));
        }
        return piles;
    }

    std::vector<SceneItem> looksOf(const Entity& pile) const
    {
        return itemsOf(pile, m_draft->view(), m_draft->images());
    }

    /// Its area is that of its top card, and grows with the pile.
    bool deckTakes(const Entity& pile, QPoint point) const
    {
        if (!cargoOf(*m_draft, m_release->piece).isEmpty())
            return false;
        const QSize card = looksOf(pile).front().figure.shape.value(0).boundingRect().size().toSize();
        const int depth =
            2 * std::clamp(pile.piece.basic().as<Deck>()->mostShown, 0, toInt(pile.members.size()));
        return point == pile.place.position
               || centredRect(card).adjusted(0, -depth, depth, 0).contains(point - pile.place.position);
    }

    bool isDrawnElsewhere(const Entity& pile, QPoint point) const
    {
        const auto drawn = m_drawn.find(pile.handle);
        return drawn != m_drawn.end() && drawn->second.members == pile.members
               && !drawn->second.area.contains(point - pile.place.position);
    }

    bool liesOnMat(Handle piece) const
    {
        const Piece& own = m_state.entities[piece].piece;
        const std::optional<qsizetype> cargo = traitOf<Cargo>(own);
        return cargo && m_state.entities.find(PieceId(QString::fromUtf8(own.states[*cargo]))) != nullptr;
    }

    /// On a grid, only what lies at the snapped point takes the drop.
    bool pileTakes(const Entity& pile, QPoint point, QPoint snapped, bool isOnGrid) const
    {
        if (pile.place.position != snapped && isDrawnElsewhere(pile, point))
            return false;
        const QList<Handle> members = pile.isPiece() ? QList{pile.handle} : pile.members;
        if (!m_map->stacking.isEnabled
            || std::ranges::all_of(members, [&](Handle each) { return m_release->company.contains(each); }))
            return false;
        const bool goesByShape =
            !isOnGrid || (!pile.isPiece() && m_draft->isTrue(members.first(), u"IgnoreGrid"_s));
        if (!goesByShape && pile.place.position != snapped)
            return false;
        const Entity& dragged = m_state.entities[m_release->piece];
        if (!m_stacking.canStack(m_state.entities[pile.handle], dragged, *m_map)
            || (liesOnMat(members.first()) && !traitOf<Cargo>(dragged.piece)))
            return false;
        return !goesByShape || std::ranges::any_of(looksOf(pile), [&](const SceneItem& item) {
            constexpr QPointF middleOfPixel(0.5, 0.5);
            return item.figure.contains(point - item.position + middleOfPixel);
        });
    }

    const Draft* m_draft;
    const Release* m_release;
    const MapDefinition* m_map;
    GameState m_state;
    Stacking m_stacking;
    DrawnPiles m_drawn;
};

} // namespace

Place landingPlace(const Draft& draft, const Release& release)
{
    if (!release.at.map)
        return release.at;
    const DropSearch search(draft, release, draft.module().map(*release.at.map));
    const std::optional<Place> taker = search.takerAt(release.at.position);
    if (taker || !release.snaps)
        return taker.value_or(release.at);
    const Place snapped{release.at.map, draft.state().layout(*release.at.map).snap(release.at.position)};
    return snapped == release.at ? snapped : search.takerAt(snapped.position).value_or(snapped);
}

const Entity* deckAt(const GameState& state, const Place& place)
{
    for (const Entity* deck : state.entities.decks()) {
        if (deck->liesOnMap() && deck->place == place)
            return deck;
    }
    return nullptr;
}

} // namespace hexlens
