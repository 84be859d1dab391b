#include "core/queries/stack_view.h"

#include "core/base/java.h"
#include "core/expr/filter.h"
#include "core/expr/format.h"
#include "core/expr/local_scope.h"
#include "core/game/piece_in_play.h"

namespace hexlens {
namespace {

/// Adds `sum(property)` and `countPieces` to the properties of the topmost piece.
class SummaryScope final : public NestedScope {
public:
    SummaryScope(const GameAsSeen& asSeen, const QList<const Entity*>& pieces)
        : m_pieces(pieces), m_top(asSeen, *pieces.last())
    {
    }

    PropertyValue property(const QString& name) const override
    {
        if (name == "countPieces"_L1)
            return QString::number(m_pieces.size());
        const bool isSum =
            (name.startsWith("sum("_L1) || name.startsWith("sumProperties("_L1)) && name.endsWith(u')');
        return isSum ? PropertyValue(sumOf(name.section(u'(', 1).chopped(1))) : m_top.property(name);
    }

protected:
    const Scope& outer() const override { return m_top; }

private:
    /// A question mark stands for the pieces that do not tell, such as masked ones.
    QString sumOf(const QString& name) const
    {
        qint64 sum = 0;
        bool isPartial = false;
        for (const Entity* piece : m_pieces) {
            const std::optional<QString> value =
                PieceInPlay(m_top.asSeen(), *piece).property(name).value_or(std::nullopt);
            sum += java::parseInt(value.value_or(QString())).value_or(0);
            isPartial = isPartial || !value;
        }
        if (!isPartial)
            return QString::number(sum);
        return sum == 0 ? u"?"_s : u"%1+?"_s.arg(sum);
    }

    QList<const Entity*> m_pieces;
    PieceInPlay m_top;
};

/// Finds the pieces for one viewer.
class StackPicker {
public:
    StackPicker(const GameAsSeen& asSeen, const MapDefinition& map, const StackViewer::Choice& choice)
        : m_asSeen(asSeen), m_map(&map), m_choice(&choice), m_filter(choice.filter)
    {
    }

    QList<const Entity*> pick(const QList<Pointing::Pile>& piles)
    {
        QList<const Entity*> picked;
        std::optional<QPoint> foundAt;
        for (const auto& [handle, hit] : piles) {
            const Entity& pile = m_asSeen.state->entities[handle];
            if (foundAt ? pile.isDeck() || *foundAt != pile.place.position : !hit)
                continue;
            QList<const Entity*> taken;
            for (const Handle member : offeredBy(pile, hit)) {
                if (const Entity& piece = m_asSeen.state->entities[member]; accepts(piece))
                    taken.append(&piece);
            }
            if (!taken.isEmpty() && !m_choice->takesOverlapping)
                foundAt = pile.place.position;
            picked = taken + picked;
        }
        return picked;
    }

private:
    QList<Handle> offeredBy(const Entity& pile, std::optional<Handle> hit) const
    {
        if (pile.isPiece())
            return {pile.handle};
        const auto topmost = [&](qsizetype count) {
            return pile.members.last(std::min(count, pile.members.size()));
        };
        if (pile.isDeck()) {
            // The viewpoint filter has sorted the deck, but for the cards that are drawn face up.
            QList<Handle> known = pile.isOrderHidden ? pile.drawnCards : pile.members;
            known.removeAll(pile.handle);
            return pile.isFaceDown ? QList<Handle>()
                                   : known.last(std::min<qsizetype>(m_choice->cardsOfDeck, known.size()));
        }
        if (m_map->stacking.isHand)
            return hit ? QList{*hit} : QList<Handle>();
        return m_choice->takesOnlyTopOfStack ? topmost(1) : pile.members;
    }

    bool accepts(const Entity& entity)
    {
        const PieceInPlay piece(m_asSeen, entity);
        const auto is = [&](const QString& name) { return piece.text(name) == "true"_L1; };
        const bool mayMove = is(u"cannotMove"_s) ? m_choice->takesImmovable
                                                 : m_choice->takesMovedIfSelected || !is(u"Immobile"_s);
        return mayMove && (m_choice->takesUnstackable || !is(u"NoStack"_s)) && isInLayers(piece)
               && m_filter.accepts(piece).value_or(false);
    }

    bool isInLayers(const PieceInPlay& piece)
    {
        using enum StackViewer::Layers;
        if (m_choice->layers == All)
            return true;
        const int layer = layerOf(m_asSeen, piece.entity(), *m_map);
        m_topLayer = m_topLayer.value_or(layer);
        if (m_choice->layers == Topmost)
            return m_topLayer == layer;
        const QString name = m_map->layers ? m_map->layers->order.value(layer) : QString();
        return m_choice->listedLayers.contains(name) == (m_choice->layers == Listed);
    }

    GameAsSeen m_asSeen;
    const MapDefinition* m_map;
    const StackViewer::Choice* m_choice;
    Filter m_filter;
    std::optional<int> m_topLayer;
};

std::optional<StackView> viewBy(const StackViewer& viewer, const GameAsSeen& asSeen, const MapDefinition& map,
                                const Pointing& pointing)
{
    const auto word = [&](const QString& format, const Scope& scope) {
        return Format(asSeen.state->module->glossary().component(format))
            .evaluate(scope, UnknownName::Nothing)
            .value_or(QString());
    };
    const auto wordPlace = [&](const QString& format, QPoint point) {
        const Place place{map.index, point};
        const QString location = shownLocation(asSeen, place);
        const Zone* zone = asSeen.state->layout(map.index).zoneAt(point);
        return location == "offboard"_L1
                   ? QString()
                   : word(format, LocalScope(GlobalScope(asSeen, place),
                                             {{"LocationName"_L1, location},
                                              {"CurrentMap"_L1, map.statedName},
                                              {"CurrentZone"_L1, zone ? zone->name : QString()}}));
    };

    QList<const Entity*> pieces = StackPicker(asSeen, map, viewer.choice).pick(pointing.piles);
    if (pieces.size() < viewer.fewestPieces && pointing.zoom >= viewer.anyPieceBelowZoom)
        pieces.clear();
    StackView shown{viewer.look};
    for (const Entity* piece : std::as_const(pieces)) {
        const PieceInPlay reader(asSeen, *piece);
        shown.pieces.append(
            {piece->handle,
             word(viewer.pieceFormat, LocalScope(reader, {{"PieceName"_L1, reader.shownName()}}))});
    }
    const QPoint point = pieces.isEmpty() ? asSeen.state->layout(map.index).snap(pointing.place.position)
                                          : asSeen.state->entities.placeOf(*pieces.last()).position;
    if (viewer.terrain == StackViewer::Terrain::Always
        || (viewer.terrain == StackViewer::Terrain::WithPieces && !pieces.isEmpty())) {
        shown.terrainAround = point;
        shown.terrainCaption = wordPlace(viewer.terrainFormat, point);
    }
    if (!pieces.isEmpty())
        shown.summary = word(viewer.summaryFormat, SummaryScope(asSeen, pieces));
    else if (viewer.fewestPieces == 0)
        shown.summary = wordPlace(viewer.emptyPlaceFormat, point);
    if (shown.summary == "offboard"_L1)
        shown.summary.clear();
    return pieces.isEmpty() && shown.summary.isEmpty() && !shown.terrainAround ? std::nullopt
                                                                               : std::optional(shown);
}

} // namespace

QList<StackView> stackViews(const GameView& view, const QList<StackViewer>& viewers, const Pointing& pointing)
{
    QList<StackView> views;
    for (const StackViewer& viewer : viewers) {
        Evaluation evaluation;
        const std::optional<StackView> shown =
            pointing.place.map
                ? viewBy(viewer, view.asSeen(evaluation), view.module().map(*pointing.place.map), pointing)
                : std::nullopt;
        if (shown)
            views.append(*shown);
        if (shown && viewer.isLast)
            break;
    }
    return views;
}

} // namespace hexlens
