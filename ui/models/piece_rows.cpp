#include "ui/models/piece_rows.h"

#include "core/base/natural_order.h"
#include "core/queries/chat.h"
#include "core/queries/piece_list.h"
#include "ui/models/piece_kinds.h"

#include <ranges>

namespace hexlens {
namespace {

class PieceSorter {
public:
    PieceSorter(std::shared_ptr<const GameView> view, PieceSearch search, bool isSearching,
                PieceGrouping grouping, Progress progress)
        : m_view(std::move(view)),
          m_search(std::move(search)),
          m_isSearching(isSearching),
          m_progress(std::move(progress))
    {
        if (grouping == PieceGrouping::BySideAndKind)
            m_kinds.emplace(m_view->module());
    }

    Row mapRow(const MapDefinition& map, bool isOpen)
    {
        const int foundBefore = m_found;
        QMap<QString, Row> places;
        Sides sides;
        const std::vector<const Entity*> piles = m_view->lyingOn(map, m_evaluation);
        for (const Entity* pile : piles | std::views::reverse) {
            if (!m_progress.report({}, 0))
                break;
            const QString location = pile->isDeck() ? PieceInPlay(asSeen(), *pile).shownName()
                                                    : shownLocation(asSeen(), pile->place);
            const QString place = location == "offboard"_L1 ? QString() : withoutMarkup(location);
            if (m_kinds && !pile->isDeck())
                addByKind(*m_kinds, sides, *pile, place);
            else
                addPile(places[place], *pile);
        }

        Row row{.cells = {},
                .key = map.numberedName(),
                .emphasis = Row::Emphasis::Strong,
                .startsExpanded = isOpen || m_isSearching};
        for (const QString& side : inOrder(sides.keys()))
            row.children.push_back(sideRow(side, sides[side]));
        for (const QString& name : inOrder(places.keys())) {
            if (Row& place = places[name]; !place.pieces.isEmpty())
                row.children.push_back(titled(std::move(place), name.isEmpty() ? Tr::tr("Elsewhere") : name));
        }
        if (row.children.size() == 1)
            row.children.front().startsExpanded = true;
        row.cells = {u"%1  (%2)"_s.arg(m_view->module().glossary().map(map.name),
                                       QString::number(m_found - foundBefore))};
        return row;
    }

    Row lostRow()
    {
        Row row{.cells = {Tr::tr("On no map")}, .emphasis = Row::Emphasis::Strong};
        for (const Entity* piece : m_view->pieces()) {
            if (!m_view->entities().placeOf(*piece).map)
                addPiece(row, *piece);
        }
        return row;
    }

    int found() const { return m_found; }
    QString problem()
    {
        return m_evaluation.diagnostics().isEmpty() ? QString()
                                                    : m_evaluation.diagnostics().all().last().message;
    }

private:
    using Kinds = QMap<QString, Row>;
    using Sides = QMap<QString, Kinds>;

    GameAsSeen asSeen() { return m_view->asSeen(m_evaluation); }

    /// What has no name comes last.
    QStringList inOrder(QStringList names) const
    {
        std::ranges::sort(names, m_order);
        std::ranges::stable_partition(names, std::not_fn(&QString::isEmpty));
        return names;
    }

    void addByKind(const PieceKinds& kinds, Sides& sides, const Entity& pile, const QString& place)
    {
        for (const Handle member : pile.isPiece() ? QList{pile.handle} : pile.members) {
            const Entity& entity = m_view->entities()[member];
            Row found;
            addPiece(found, entity);
            if (found.children.empty())
                continue;
            const auto [side, kind] = kinds.of(PieceInPlay(asSeen(), entity));
            if (!place.isEmpty())
                found.children.front().cells.first() += u" · "_s + place;
            Row& group = sides[side][kind];
            group.children.push_back(std::move(found.children.front()));
            group.pieces += found.pieces;
        }
    }

    Row heading(Row group, const QString& name) const
    {
        group.key = name.isEmpty() ? Tr::tr("Other pieces") : name;
        group.cells = {u"%1  (%2)"_s.arg(group.key, QString::number(group.pieces.size()))};
        group.figure = group.children.front().figure;
        group.startsExpanded = m_isSearching;
        return group;
    }

    Row sideRow(const QString& side, Kinds& kinds) const
    {
        Row row;
        for (const QString& kind : inOrder(kinds.keys())) {
            Row& group = kinds[kind];
            std::ranges::sort(group.children, m_order, [](const Row& piece) { return piece.cells.first(); });
            if (kinds.size() == 1)
                return heading(std::move(group), side);
            row.pieces += group.pieces;
            row.children.push_back(heading(std::move(group), kind));
        }
        return heading(std::move(row), side);
    }

    void addPiece(Row& place, const Entity& entity)
    {
        const PieceInPlay piece(asSeen(), entity);
        if (!m_search.findsAsShown(piece))
            return;
        const QString name = withoutMarkup(piece.shownName());
        if (name.isEmpty() && !m_isSearching && isNoImage(entity.piece.basicImage()))
            return;
        place.children.push_back({.cells = {name.isEmpty() ? Tr::tr("(no name)") : name},
                                  .key = entity.id.text(),
                                  .figure = pieceFigure(m_view, entity.handle),
                                  .pieces = {entity.id}});
        place.pieces.prepend(entity.id);
        ++m_found;
    }

    void addPile(Row& place, const Entity& pile)
    {
        if (pile.isDeck() && pile.isOrderHidden && pile.isFaceDown) {
            if (!m_isSearching) {
                place.children.push_back({.cells = {Tr::tr("Face-down cards: %1").arg(pile.members.size())},
                                          .figure = pieceFigure(m_view, pile.handle),
                                          .pieces = {pile.id}});
                place.pieces.append(pile.id);
                m_found += toInt(pile.members.size());
            }
            return;
        }
        const QList<Handle> members = pile.isPiece() ? QList{pile.handle} : pile.members;
        for (const Handle member : members | std::views::reverse)
            addPiece(place, m_view->entities()[member]);
    }

    /// A piece alone needs no heading.
    Row titled(Row place, const QString& name) const
    {
        if (place.children.size() == 1) {
            Row only = std::move(place.children.front());
            only.cells = {u"%1 · %2"_s.arg(name, only.cells.first())};
            return only;
        }
        place.cells = {u"%1  (%2)"_s.arg(name, QString::number(place.children.size()))};
        place.key = name;
        place.figure = place.children.front().figure;
        place.startsExpanded = m_isSearching;
        return place;
    }

    std::shared_ptr<const GameView> m_view;
    PieceSearch m_search;
    bool m_isSearching;
    Progress m_progress;
    std::optional<PieceKinds> m_kinds;
    Evaluation m_evaluation;
    QCollator m_order = naturalOrder();
    int m_found = 0;
};

} // namespace

PieceRows pieceRows(const std::shared_ptr<const GameView>& view, const QString& search,
                    PieceGrouping grouping, std::optional<MapIndex> openMap, const Progress& progress)
{
    const Result<PieceSearch> parsed = PieceSearch::parse(search);
    if (!parsed)
        return {{}, parsed.error().message};
    const bool isSearching = !search.trimmed().isEmpty();
    PieceSorter sorter(view, *parsed, isSearching, grouping, progress);
    std::vector<Row> rows;
    for (const MapDefinition* map : view->maps())
        rows.push_back(sorter.mapRow(*map, map->index == openMap));
    rows.push_back(sorter.lostRow());
    std::erase_if(rows, [](const Row& row) { return row.children.empty(); });

    if (!isSearching)
        return {std::move(rows), {}};
    const bool hasFailed = sorter.found() == 0 && !sorter.problem().isEmpty();
    return {std::move(rows), hasFailed ? sorter.problem() : Tr::tr("Found: %1").arg(sorter.found())};
}

} // namespace hexlens
