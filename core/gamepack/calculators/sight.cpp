#include "core/gamepack/calculators/sight.h"

#include <QLineF>

#include <ranges>

namespace hexlens::pack {
namespace {

/// Unlike `Space::centre`, it is not rounded.
QPointF middleOf(const Space& hex)
{
    return hex.outline.boundingRect().center();
}

/// The hexes that a line passes through, in order, without those whose corner it only clips.
QList<SpaceIndex> hexesAlong(const Ground& ground, const QLineF& line, double leastLength)
{
    const QRectF area = QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
    QList<std::pair<double, SpaceIndex>> met;
    for (const SpaceIndex hex : ground.touching(area)) {
        const QPolygonF& outline = ground[hex].outline;
        QList<double> crossings;
        for (qsizetype i = 0; i < outline.size(); ++i) {
            QPointF point;
            if (line.intersects({outline[i], outline[(i + 1) % outline.size()]}, &point)
                == QLineF::BoundedIntersection)
                crossings.append(QLineF(line.p1(), point).length());
        }
        std::ranges::sort(crossings);
        if (crossings.size() > 1 && crossings.last() - crossings.first() > leastLength)
            met.emplace_back(crossings.first(), hex);
    }
    std::ranges::sort(met);
    const auto hexes = met | std::views::values;
    return {hexes.begin(), hexes.end()};
}

double elevationOf(const TerrainList& terrain)
{
    std::optional<double> level;
    for (const TerrainKind* kind : terrain) {
        if (kind->elevation != 0)
            level = std::max(level.value_or(kind->elevation), kind->elevation);
    }
    return level.value_or(0);
}

std::optional<Sight::Obstacle> obstacleIn(const Situation& situation, SpaceIndex hex, double eyeLevel)
{
    const QString& name = situation.ground()[hex].name;
    const TerrainList terrain = situation.terrainAt(hex);
    for (const TerrainKind* kind : terrain) {
        const double top =
            kind->blocksSight ? elevationOf(terrain) + kind->height.value_or(impassable) : kind->elevation;
        if (top > eyeLevel)
            return Sight::Obstacle{name, kind->name, kind->cite};
    }
    for (const Unit* unit : situation.pack().sight.isBlockedByUnits ? situation.unitsAt(hex) : Units()) {
        if (!unit->side.isEmpty() && elevationOf(terrain) >= eyeLevel)
            return Sight::Obstacle{name, unit->title(), situation.pack().sight.cite};
    }
    return std::nullopt;
}

/// The sides of the end hexes are not among those looked at: a unit sees over its own wall.
std::optional<Sight::Obstacle> firstObstacle(const Situation& situation, const QList<SpaceIndex>& hexes,
                                             double eyeLevel)
{
    const Ground& ground = situation.ground();
    for (qsizetype i = 0; i < hexes.size(); ++i) {
        const Hexside* side = i > 0 ? ground[hexes[i - 1]].sideTo(hexes[i]) : nullptr;
        for (const TerrainKind* kind : side ? inEffect(side->terrain) : TerrainList()) {
            if (kind->blocksSight)
                return Sight::Obstacle{ground.namesOf({hexes[i - 1], hexes[i]}).join(u'|'), kind->name,
                                       kind->cite};
        }
        if (auto obstacle = obstacleIn(situation, hexes[i], eyeLevel))
            return obstacle;
    }
    return std::nullopt;
}

} // namespace

Result<Sight> Sight::between(const Situation& situation, SpaceIndex from, SpaceIndex to)
{
    const Ground& ground = situation.ground();
    for (const SpaceIndex end : {from, to}) {
        if (ground[end].outline.isEmpty())
            return fail(
                Tr::tr("%1 is not a hex or a square, so it has no line of sight.").arg(ground[end].name));
    }
    Sight sight{ground.distance(from, to), {}, std::nullopt};
    if (from == to)
        return sight;

    // Two lines, a hair to either side, differ only where the true one runs along a hexside.
    const QLineF line(middleOf(ground[from]), middleOf(ground[to]));
    const double size = ground[from].outline.boundingRect().height();
    const QLineF normal = line.normalVector().unitVector();
    const double eyeLevel =
        std::max(elevationOf(situation.terrainAt(from)), elevationOf(situation.terrainAt(to)));
    int blockedLines = 0;
    for (const double aside : {size / 1000, -size / 1000}) {
        const QList<SpaceIndex> hexes =
            hexesAlong(ground, line.translated(QPointF(normal.dx(), normal.dy()) * aside), size / 100);
        if (const std::optional<Obstacle> obstacle = firstObstacle(situation, hexes, eyeLevel)) {
            sight.obstacle = sight.obstacle.value_or(*obstacle);
            ++blockedLines;
        }
        std::ranges::copy_if(hexes, std::back_inserter(sight.through),
                             [&](SpaceIndex hex) { return !sight.through.contains(hex); });
    }
    std::ranges::stable_sort(sight.through, {}, [&](SpaceIndex hex) { return ground.distance(from, hex); });
    if (blockedLines == 1 && !situation.pack().sight.isBlockedByEitherSide)
        sight.obstacle.reset();
    return sight;
}

} // namespace hexlens::pack
