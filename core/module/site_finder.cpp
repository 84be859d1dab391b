#include "core/module/site_finder.h"

#include "core/expr/scope.h"
#include "core/grid/region_grid.h"

namespace hexlens {

std::optional<SiteFinder::Found> SiteFinder::find(const Site& site)
{
    const QList<PlacedBoard>& boards = m_layout->boards();
    const auto board = std::ranges::find_if(boards, [&](const PlacedBoard& placed) {
        return site.board.isEmpty() || placed.board->name() == site.board;
    });
    if (board == boards.end() && !site.board.isEmpty())
        return std::nullopt;
    if (site.gridLocation && board != boards.end()) {
        if (const std::optional<QPoint> named = placeOn(board->board, *site.gridLocation))
            return Found{*named + board->bounds.topLeft()};
    }
    const QPoint corner = site.board.isEmpty()
                              ? QPoint(m_layout->padding().width(), m_layout->padding().height())
                              : board->bounds.topLeft();
    return Found{corner + site.position, site.gridLocation.has_value()};
}

std::optional<QPoint> SiteFinder::placeOn(const std::shared_ptr<const Board>& board, const QString& name)
{
    if (!m_places.contains(board.get())) {
        QList<NamedPlace> all = BoardLayout({{board, {}}}, {0, 0}, {}).namedPlaces(FixedScope());
        // A region also goes by its own name, whatever its zone reports.
        for (const Zone& zone : board->grid().zones()) {
            const auto* regions = dynamic_cast<const RegionGrid*>(zone.grid.get());
            for (const Region& region : regions ? regions->regions() : QList<Region>())
                all.append({region.name, region.position});
        }
        QHash<QString, QPoint>& places = m_places[board.get()];
        for (const NamedPlace& place : all | std::views::reverse)
            places.insert(place.name, place.position);
    }
    const QHash<QString, QPoint>& places = m_places[board.get()];
    return places.contains(name) ? std::optional(places.value(name)) : std::nullopt;
}

} // namespace hexlens
