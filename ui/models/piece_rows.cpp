#include "ui/models/piece_rows.h"

#include "core/base/natural_order.h"
#include "core/queries/piece_list.h"

namespace hexlens {
namespace {

class PieceSorter {
public:
    PieceSorter(std::shared_ptr<const GameView> view, PieceSearch search, bool isSearching, Progress progress)
        : m_view(std::move(view)),
          m_search(std::move(search)),
          m_isSearching(isSearching),
          m_progress(std::move(progress))
    {
        m_order.setNumericMode(true);
    }

    Row mapRow(const MapDefinition& map, bool isOpen)
    {
        const int foundBefore = m_found;
        QMap<QString, Row> places;
        const std::vector<const Entity*> piles = m_view->lyingOn(map, m_evaluation);
        for (const Entity* pile : piles | std::views::reverse) {
            if (!m_progress.report({}, 0))
                break;
            const QString location = pile->isDeck() ? PieceInPlay(asSeen(), *pile).shownName()
                                                    : shownLocation(asSeen(), pile->place);
            addPile(places[location == "offboard"_L1 || location.isEmpty() ? Tr::tr("Elsewhere") : location],
                    *pile);
        }

        Row row{.cells = {},
                .key = map.numberedName(),
                .emphasis = Row::Emphasis::Strong,
                .startsExpanded = isOpen || m_isSearching};
        QStringList names = places.keys();
        std::ranges::sort(names, m_order);
        for (const QString& name : std::as_const(names)) {
            if (Row& place = places[name]; !place.pieces.isEmpty())
                row.children.push_back(titled(std::move(place), name));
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
    GameAsSeen asSeen() { return m_view->asSeen(m_evaluation); }

    void addPiece(Row& place, const Entity& entity)
    {
        const PieceInPlay piece(asSeen(), entity);
        if (!m_search.findsAsShown(piece))
            return;
        const QString name = piece.shownName();
        place.children.push_back({.cells = {name.trimmed().isEmpty() ? Tr::tr("(no name)") : name},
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
    Evaluation m_evaluation;
    QCollator m_order = naturalOrder();
    int m_found = 0;
};

} // namespace

PieceRows pieceRows(const std::shared_ptr<const GameView>& view, const QString& search,
                    std::optional<MapIndex> openMap, const Progress& progress)
{
    const Result<PieceSearch> parsed = PieceSearch::parse(search);
    if (!parsed)
        return {{}, parsed.error().message};
    const bool isSearching = !search.trimmed().isEmpty();
    PieceSorter sorter(view, *parsed, isSearching, progress);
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
