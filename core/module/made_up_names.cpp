#include "core/module/made_up_names.h"

#include "core/base/java.h"

namespace hexlens {
namespace {

/// A cell's `centre` is rounded, and the error would add up over a large board.
QPointF exactCentreOf(const Cell& cell)
{
    return std::accumulate(cell.outline.begin(), cell.outline.end(), QPointF())
           / static_cast<double>(cell.outline.size());
}

/// To the neighbour in line, or where cells are staggered, to the next line of them.
double stepAlongX(const QList<QPointF>& offsets)
{
    double step = 0;
    for (const QPointF offset : offsets) {
        if (offset.x() > 1 && std::abs(offset.y()) < 1)
            return offset.x();
        step = std::max(step, offset.x());
    }
    return step;
}

} // namespace

std::optional<MadeUpNames> MadeUpNames::of(const PlacedBoard& placed, const Grid* grid)
{
    constexpr double finestPitch = 20;
    if (grid == nullptr || grid->pitch() < finestPitch || grid->name({0, 0}))
        return std::nullopt;
    const std::optional<Cell> first = grid->cellAt({0, 0});
    if (!first)
        return std::nullopt;
    QList<QPointF> offsets;
    QList<QPointF> turned;
    for (const Cell& cell : grid->cellsAround({0, 0}, 1)) {
        offsets.append(exactCentreOf(cell) - exactCentreOf(*first));
        turned.append(offsets.last().transposed());
    }
    MadeUpNames names;
    names.m_step = {stepAlongX(offsets), stepAlongX(turned)};
    names.m_slot = placed.slot;
    return std::min(names.m_step.width(), names.m_step.height()) < finestPitch / 2 ? std::nullopt
                                                                                   : std::optional(names);
}

QString MadeUpNames::shortNameOf(const Cell& cell) const
{
    const auto count = [](double distance, double step) {
        constexpr double roundingError = 1e-6;
        return std::max(java::truncate(std::floor(distance / step + roundingError)) + 1, 0);
    };
    const QPointF centre = exactCentreOf(cell);
    return u"c%1r%2"_s.arg(count(centre.x(), m_step.width())).arg(count(centre.y(), m_step.height()));
}

QString MadeUpNames::nameOf(const Cell& cell, const Zone* zone) const
{
    QString name = shortNameOf(cell);
    if (!m_slot.isNull())
        name += u"@%1.%2"_s.arg(m_slot.x() + 1).arg(m_slot.y() + 1);
    return zone != nullptr ? (zone->name + u' ' + name).trimmed() : name;
}

std::optional<QString> madeUpNameAt(const BoardLayout& layout, QPoint point)
{
    const PlacedBoard* placed = layout.boardAt(point);
    if (placed == nullptr)
        return std::nullopt;
    const BoardGrid& grids = placed->board->grid();
    const QPoint onBoard = placed->toBoard(point);
    const Grid* grid = grids.gridAt(onBoard);
    const std::optional<MadeUpNames> names = MadeUpNames::of(*placed, grid);
    const std::optional<Cell> cell = names ? grid->cellAt(onBoard) : std::nullopt;
    return names && cell ? std::optional(names->nameOf(*cell, grids.zoneAt(onBoard))) : std::nullopt;
}

} // namespace hexlens
