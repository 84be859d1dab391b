#include "core/module/board_layout.h"

#include "core/base/limits.h"
#include "core/grid/measure.h"
#include "core/module/made_up_names.h"
#include "core/module/site_finder.h"

namespace hexlens {
namespace {

QPoint turnedIfReversed(const PlacedBoard& placed, QPoint point)
{
    return placed.isReversed ? QPoint(placed.bounds.width(), placed.bounds.height()) - point : point;
}

QPoint snapOn(const PlacedBoard& placed, QPoint point)
{
    return placed.toMap(placed.board->grid().snap(placed.toBoard(point)));
}

int pulledIn(int coordinate, int first, int last)
{
    return coordinate == first - 1 || coordinate == last + 1
               ? std::clamp(coordinate, first, std::max(first, last))
               : coordinate;
}

QPoint pulledIn(QPoint point, const QRect& bounds)
{
    return {pulledIn(point.x(), bounds.left(), bounds.right()),
            pulledIn(point.y(), bounds.top(), bounds.bottom())};
}

/// The centres of the cells that a grid rules on its board.
QList<QPoint> centresRuledBy(const Grid* grid, const Zone* zone, const Board& board)
{
    QList<QPoint> centres;
    const QRect whole({0, 0}, board.size());
    for (const Cell& cell : grid ? grid->cellsIn(zone ? zone->bounds() & whole : whole) : QList<Cell>()) {
        // The centre of a half hex may lie just over the board's edge.
        const QPoint inside = pulledIn(cell.centre, whole);
        if (whole.contains(inside) && board.grid().zoneAt(inside) == zone)
            centres.append(inside);
    }
    return centres;
}

class WatchedScope final : public Scope {
public:
    explicit WatchedScope(const Scope& watched) : m_watched(&watched) {}

    bool wasAsked() const { return m_wasAsked; }
    Result<std::optional<QString>> property(const QString& name) const override
    {
        m_wasAsked = true;
        return m_watched->property(name);
    }
    Result<QString> call(const QString& function, const QStringList& arguments) const override
    {
        m_wasAsked = true;
        return m_watched->call(function, arguments);
    }
    bool keepsLeadingZeros() const override { return m_watched->keepsLeadingZeros(); }
    StepBudget& budget() const override { return m_watched->budget(); }

private:
    const Scope* m_watched;
    mutable bool m_wasAsked = false;
};

} // namespace

QPoint PlacedBoard::toBoard(QPoint onMap) const
{
    return turnedIfReversed(*this, onMap - bounds.topLeft());
}

QPoint PlacedBoard::toMap(QPoint onBoard) const
{
    return turnedIfReversed(*this, onBoard) + bounds.topLeft();
}

BoardLayout::BoardLayout(QList<PlacedBoard> boards, QSize padding, const QList<Site>& deckSites)
    : m_boards(std::move(boards)), m_padding(padding)
{
    for (PlacedBoard& placed : m_boards) {
        QPoint corner(padding.width(), padding.height());
        for (const PlacedBoard& other : std::as_const(m_boards)) {
            if (other.slot.y() == placed.slot.y() && other.slot.x() < placed.slot.x())
                corner.rx() = std::min(corner.x() + other.board->size().width(), limits::coordinate);
            if (other.slot.x() == placed.slot.x() && other.slot.y() < placed.slot.y())
                corner.ry() = std::min(corner.y() + other.board->size().height(), limits::coordinate);
        }
        placed.bounds = {corner, placed.board->size()};
        m_size = m_size.expandedTo(QSize(corner.x(), corner.y()) + placed.bounds.size() + padding);
    }
    SiteFinder finder(*this);
    for (const Site& site : deckSites) {
        const QPoint unplaced = site.position + QPoint(padding.width(), padding.height());
        m_decks.append({site.name, finder.find(site).value_or(SiteFinder::Found{unplaced}).position});
    }
}

const PlacedBoard* BoardLayout::boardAt(QPoint point) const
{
    const auto found = std::ranges::find_if(
        m_boards, [&](const PlacedBoard& placed) { return placed.bounds.contains(point); });
    return found == m_boards.end() ? nullptr : &*found;
}

const Zone* BoardLayout::zoneAt(QPoint point) const
{
    const PlacedBoard* placed = boardAt(point);
    return placed ? placed->board->grid().zoneAt(point - placed->bounds.topLeft()) : nullptr;
}

QString BoardLayout::locationName(QPoint point, const Scope& globals, const Glossary& glossary) const
{
    if (const auto deck = std::ranges::find(m_decks, point, &NamedPlace::position); deck != m_decks.end())
        return glossary.place(deck->name);
    const PlacedBoard* placed = boardAt(point);
    const std::optional<QString> name =
        placed ? placed->board->locationName(placed->toBoard(point), globals, glossary) : std::nullopt;
    return name.value_or(u"offboard"_s);
}

std::shared_ptr<const PlaceNames> BoardLayout::namedPlaces(const Scope& globals) const
{
    std::unique_lock lock(m_keptNames->mutex);
    if (m_keptNames->names)
        return m_keptNames->names;
    lock.unlock();
    const WatchedScope watched(globals);
    auto names = std::make_shared<const PlaceNames>(listPlaces(watched));
    lock.lock();
    if (!watched.wasAsked())
        m_keptNames->names = names;
    return names;
}

QList<NamedPlace> BoardLayout::listPlaces(const Scope& globals) const
{
    QList<NamedPlace> places = m_decks;
    QList<NamedPlace> zones;
    for (const PlacedBoard& placed : m_boards) {
        const Board& board = *placed.board;
        QList<QPoint> centres = centresRuledBy(board.grid().background(), nullptr, board);
        for (const Zone& zone : board.grid().zones()) {
            centres += centresRuledBy(zone.grid.get(), &zone, board);
            zones.append(
                {zone.name, placed.toMap(zone.bounds().topLeft()
                                         + QPoint(zone.bounds().width() / 2, zone.bounds().height() / 2))});
        }
        for (const QPoint centre : std::as_const(centres)) {
            globals.budget() = {};
            const QPoint inside = pulledIn(placed.toMap(centre), placed.bounds);
            std::optional<QString> name = madeUpNameAt(*this, inside);
            if (!name)
                name = board.locationName(centre, globals);
            const Zone* zone = board.grid().zoneAt(centre);
            if (name && !(zone && zone->name == *name))
                places.append({*name, inside});
        }
    }
    return places + zones;
}

QPoint BoardLayout::snap(QPoint point) const
{
    const PlacedBoard* placed = boardAt(point);
    if (!placed)
        return point;
    QPoint snapped = snapOn(*placed, point);
    if (const PlacedBoard* next = boardAt(snapped); next != nullptr && next != placed)
        snapped = snapOn(*next, snapped);
    return boardAt(snapped) ? snapped : pulledIn(snapped, placed->bounds);
}

bool BoardLayout::snapsAt(QPoint point) const
{
    const PlacedBoard* placed = boardAt(point);
    const Grid* grid = placed ? placed->board->grid().gridAt(placed->toBoard(point)) : nullptr;
    return grid != nullptr && grid->snaps();
}

int BoardLayout::range(QPoint from, QPoint to) const
{
    const PlacedBoard* placed = boardAt(from);
    if (!placed)
        return pixelDistance(from, to);
    return placed->board->grid().range(placed->toBoard(from), placed->toBoard(to));
}

QList<QPoint> BoardLayout::neighbours(QPoint point) const
{
    QList<QPoint> found;
    const PlacedBoard* placed = boardAt(point);
    for (const QPoint centre :
         placed ? placed->board->grid().neighbours(placed->toBoard(point)) : QList<QPoint>()) {
        const QPoint exact = placed->toMap(centre);
        const QPoint onMap = boardAt(exact) ? exact : pulledIn(exact, placed->bounds);
        if (const PlacedBoard* there = boardAt(onMap))
            found.append(there == placed ? onMap : snap(onMap));
    }
    return found;
}

} // namespace hexlens
