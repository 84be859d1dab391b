#include "core/module/board_places.h"

#include "core/expr/scope.h"
#include "core/grid/region_grid.h"

namespace hexlens {
namespace {

/// The mean of its corners, or the first of them if that lies outside.
QPoint anchorOf(const Zone& zone)
{
    if (zone.outline.isEmpty())
        return {};
    qint64 x = 0;
    qint64 y = 0;
    for (const QPoint corner : zone.outline) {
        x += corner.x();
        y += corner.y();
    }
    const QPoint mean(toInt(x / zone.outline.size()), toInt(y / zone.outline.size()));
    return zone.contains(mean) ? mean : zone.outline.first();
}

/// The fixed texts of a zone's format. A place of its grid stands between each two.
QStringList fixedPartsOf(const Zone& zone)
{
    QStringList parts{QString()};
    const QStringList words = zone.format.split(u'$');
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (i % 2 == 0 || i == words.size() - 1)
            parts.last() += words[i];
        else if (words[i] == "name"_L1)
            parts.last() += zone.name;
        else if (words[i] == "gridLocation"_L1 && zone.grid)
            parts.append(QString());
    }
    return parts;
}

} // namespace

std::optional<QPoint> BoardPlaces::reportedAs(const QString& name)
{
    for (const Zone& zone : m_board->grid().zones()) {
        if (const std::optional<QPoint> point = inZone(zone, name); point && zone.contains(*point))
            return point;
    }
    return cellOf(m_board->grid().background(), name);
}

std::optional<QPoint> BoardPlaces::regionInZone(const QString& name)
{
    for (const Zone& zone : m_board->grid().zones()) {
        const std::optional<QPoint> point = cellOf(dynamic_cast<const RegionGrid*>(zone.grid.get()), name);
        if (point && zone.contains(*point))
            return point;
    }
    return std::nullopt;
}

std::optional<QPoint> BoardPlaces::inZone(const Zone& zone, const QString& name)
{
    const QStringList parts = fixedPartsOf(zone);
    if (parts.size() == 1)
        return !name.isEmpty() && name == parts.first() ? std::optional(anchorOf(zone)) : std::nullopt;
    const qsizetype length = name.size() - parts.first().size() - parts.last().size();
    if (length < 0 || !name.startsWith(parts.first()) || !name.endsWith(parts.last()))
        return std::nullopt;
    return cellOf(zone.grid.get(), name.sliced(parts.first().size(), length));
}

std::optional<QPoint> BoardPlaces::cellOf(const Grid* grid, const QString& name)
{
    if (grid == nullptr)
        return std::nullopt;
    if (const auto* regions = dynamic_cast<const RegionGrid*>(grid)) {
        const auto found = std::ranges::find(regions->regions(), name, &Region::name);
        return found == regions->regions().end() ? std::nullopt : std::optional(found->position);
    }
    if (!m_cells.contains(grid)) {
        QHash<QString, QPoint>& cells = m_cells[grid];
        const QRect whole({0, 0}, m_board->size());
        for (const Cell& cell : grid->cellsIn(whole)) {
            // Cells beyond the edge may repeat the names of those on the board.
            const std::optional<QString> own = m_board->gridLocation(grid, cell.centre, FixedScope(), {});
            if (own && (!cells.contains(*own) || !whole.contains(cells[*own])))
                cells.insert(*own, cell.centre);
        }
    }
    const QHash<QString, QPoint>& cells = m_cells[grid];
    return cells.contains(name) ? std::optional(cells.value(name)) : std::nullopt;
}

} // namespace hexlens
