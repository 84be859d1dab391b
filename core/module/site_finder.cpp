#include "core/module/site_finder.h"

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
        if (const std::optional<QPoint> named = placeOn(*board->board, *site.gridLocation))
            return Found{*named + board->bounds.topLeft()};
    }
    const QPoint corner = site.board.isEmpty()
                              ? QPoint(m_layout->padding().width(), m_layout->padding().height())
                              : board->bounds.topLeft();
    return Found{corner + site.position, site.gridLocation.has_value()};
}

std::optional<QPoint> SiteFinder::placeOn(const Board& board, const QString& name)
{
    BoardPlaces& places = m_places.try_emplace(&board, board).first->second;
    const std::optional<QPoint> reported = places.reportedAs(name);
    return reported ? reported : places.regionInZone(name);
}

} // namespace hexlens
