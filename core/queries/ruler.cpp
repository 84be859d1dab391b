#include "core/queries/ruler.h"

#include "core/base/java.h"
#include "core/game/global_scope.h"

#include <QLineF>

#include <ranges>

namespace hexlens {
namespace {

int threadRange(const BoardLayout& layout, const ThreadTool& tool, QLine line)
{
    if (tool.scale <= 0)
        return layout.range(line.p1(), line.p2());
    const double units = QLineF(line).length() / tool.scale;
    if (tool.rounding == ThreadTool::Rounding::Up)
        return java::truncate(std::ceil(units));
    return tool.rounding == ThreadTool::Rounding::Down ? java::truncate(units) : java::round(units);
}

std::optional<Cell> cellOnMap(const BoardLayout& layout, QPoint point)
{
    const PlacedBoard* placed = layout.boardAt(point);
    if (placed == nullptr)
        return std::nullopt;
    const Grid* grid = placed->board->grid().gridAt(placed->toBoard(point));
    std::optional<Cell> cell = grid ? grid->cellAt(placed->toBoard(point)) : std::nullopt;
    if (!cell || cell->outline.isEmpty())
        return std::nullopt;
    for (QPointF& corner : cell->outline)
        corner = placed->toMap(corner.toPoint());
    cell->centre = placed->toMap(cell->centre);
    return cell;
}

QList<Cell> cellsUnder(const BoardLayout& layout, QLineF line)
{
    constexpr int mostSamples = 4000;
    constexpr int fewestHits = 4; // fewer is a corner that is only touched
    const int samples = std::min(java::round(line.length() / 2), mostSamples);
    const QPointF aside = samples > 0 ? QPointF(line.dy(), -line.dx()) / line.length() * 1.5 : QPointF();
    QList<Cell> cells;
    QList<int> hits;
    const auto indexOf = [&](const Cell& cell) {
        // Two boards put the centre of a hex that they share a pixel apart.
        return std::ranges::find_if(
                   cells,
                   [&](const Cell& other) { return (other.centre - cell.centre).manhattanLength() < 5; })
               - cells.begin();
    };
    const auto meet = [&](QPointF point, int weight) {
        const std::optional<Cell> cell = cellOnMap(layout, point.toPoint());
        const qsizetype index = cell ? indexOf(*cell) : -1;
        if (cell && index == cells.size()) {
            cells.append(*cell);
            hits.append(0);
        }
        if (cell)
            hits[index] += weight;
    };
    meet(line.p1(), -2 * mostSamples);
    meet(line.p2(), -2 * mostSamples);
    for (int i = 0; i < samples; ++i) {
        meet(line.pointAt(1.0 * i / samples) + aside, 1);
        meet(line.pointAt(1.0 * i / samples) - aside, 1);
    }
    QList<Cell> crossed;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (hits[i] >= fewestHits)
            crossed.append(cells[i]);
    }
    return crossed;
}

QString threadId(const Module& module, const MapDefinition& map)
{
    if (map.threads().constFirst().isVasl)
        return u"LOS_Thread1"_s;
    qsizetype earlier = 0;
    for (const MapDefinition& other : module.maps() | std::views::take(qToUnderlying(map.index)))
        earlier += other.threads().size();
    return u"LOS_Thread%1"_s.arg(earlier);
}

} // namespace

Measurement Measurement::of(const GameView& view, const MapDefinition& map, QLine line)
{
    const BoardLayout& layout = view.state().layout(map.index);
    const ThreadTool tool = map.hasVaslBoards() ? ThreadTool() : map.threads().value(0);
    line = {tool.snapsStart ? layout.snap(line.p1()) : line.p1(),
            tool.snapsEnd ? layout.snap(line.p2()) : line.p2()};
    Evaluation evaluation;
    const auto nameAt = [&](QPoint point) {
        return locationName(view.asSeen(evaluation), {map.index, point});
    };
    Measurement measured{
        map.index, line, nameAt(line.p1()), nameAt(line.p2()), threadRange(layout, tool, line), {}};
    for (const Cell& cell : cellsUnder(layout, line))
        measured.crossed.append({nameAt(cell.centre), cell.outline});
    return measured;
}

QString Measurement::text() const
{
    QStringList names;
    for (const CrossedCell& cell : crossed)
        names.append(cell.name);
    names.removeAll("offboard"_L1);
    names.removeDuplicates();
    const QString ends = Tr::tr("%1 to %2: range %3").arg(from, to, QString::number(range));
    return names.isEmpty() ? ends : ends + u'\n' + Tr::tr("Crosses %1").arg(names.join(", "_L1));
}

Result<ThreadRecord> ThreadRecord::of(const GameView& view, const Measurement& measured,
                                      std::pair<double, double> levels)
{
    const MapDefinition& map = view.module().map(measured.map);
    const QList<ThreadTool> tools = map.threads();
    if (tools.isEmpty())
        return fail(
            Tr::tr("The module has no line-of-sight thread on this map, so VASSAL could not show the line."));
    const ThreadTool& tool = tools.first();
    const QString id = threadId(view.module(), map);
    const auto endLevels = tool.isVasl ? std::optional(levels) : std::nullopt;
    Evaluation evaluation;
    const Viewer& viewer = view.viewer();
    const QString name = viewer.name.isEmpty() ? viewer.side : viewer.name;
    const GlobalScope globals(view.asSeen(evaluation));
    const Result<QString> report =
        Format(tool.reportFormat)
            .evaluate(LocalScope(globals, {{"playerId"_L1, name},
                                           {"PlayerId"_L1, name},
                                           {"playerName"_L1, name},
                                           {"FromLocation"_L1, measured.from},
                                           {"ToLocation"_L1, measured.to},
                                           {"Range"_L1, QString::number(measured.range)}}));
    return ThreadRecord{{id, measured.line, endLevels},
                        report.value_or(QString()).trimmed(),
                        {id, std::nullopt, endLevels, measured.line}};
}

} // namespace hexlens
