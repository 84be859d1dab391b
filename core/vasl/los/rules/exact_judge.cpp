#include "core/vasl/los/exact_walk.h"
#include "core/vasl/los/rules/hex_judge.h"
#include "core/vasl/los/rules/inert_pixels.h"
#include "core/vasl/los/rules/judge.h"

#include <QtMath>

namespace hexlens::los::rules {
namespace {

/// A thin wall that the thread crosses at a slant shows on its two sides this many steps apart.
constexpr int slantSteps = 4;
/// Boards fill a hex with inherent terrain only to within a pixel or two of its sides, and overlays go ten
/// pixels past them. These are shares of the way from the centre to a side.
constexpr double unfilledRim = 0.92;
constexpr double spilledRim = 0.66;

Node nodeOf(const ExactMap& map, const End& end)
{
    return map.groundOf(map.hex(end.hex)).node + (end.isBypass() ? toCorner[end.vertex] : Node());
}

/// A hex on a seam may have other terrain on the exact map.
End exactEnd(const ExactMap& map, const End& end)
{
    if (end.isBypass())
        return bypassEnd(map, end.hex, end.side, end.vertex);
    return end.location.kind == LocationKind::Base ? baseEnd(map, end.hex) : end;
}

/// Whether, of two ends at one height, the first is where the walk starts. It is so if the line runs to the
/// right on a board that has both, and otherwise by the names of their boards.
bool comesFirst(const ExactMap& map, const End& one, const End& other)
{
    const ExactMap::Ground& here = map.groundOf(map.hex(one.hex));
    const ExactMap::Ground& there = map.groundOf(map.hex(other.hex));
    const Node run = one.hex == other.hex ? nodeOf(map, other) - nodeOf(map, one) : there.node - here.node;
    const bool runsRight = std::pair(run.x(), run.y()) > std::pair(0, 0);
    for (const ExactMap::Share& share : here.shares) {
        if (std::ranges::count(there.shares, share.sheet, &ExactMap::Share::sheet) > 0)
            return runsRight != share.sheet->isReversed;
    }
    const auto keyOf = [](const ExactMap::Ground& ground) {
        return ground.shares.isEmpty()
                   ? std::pair(QString(), noHex)
                   : std::pair(ground.shares.first().sheet->name, ground.shares.first().own);
    };
    return keyOf(here) == keyOf(there) ? runsRight : keyOf(here) < keyOf(there);
}

/// The thread is walked one way whichever end asks: downhill, as the rulebook's words go.
LineFacts::Way wayOf(const Battlefield& field, const End& firer, const End& target)
{
    const ExactMap& map = field.map().exact();
    const double drop = EndFacts(field, map, firer).height - EndFacts(field, map, target).height;
    const bool startsAtFirer = drop == 0 ? comesFirst(map, firer, target) : drop > 0;
    return startsAtFirer ? LineFacts::Way::FromFirer : LineFacts::Way::ToFirer;
}

/// B.5: each hex that the line crosses is one level below the one before. Along a hexside one of the two will
/// do.
bool runsDownSlope(const LineFacts& line, const ExactMap& map)
{
    const auto isOnGround = [](const EndFacts& end) {
        return end.end->location.kind == LocationKind::Base && !end.hex->base.isDepression;
    };
    if (line.range < 2 || line.source.level - line.target.level != line.range
        || !line.areBothEnds(isOnGround))
        return false;
    const auto fits = [&](const Hex* hex) {
        return hex != nullptr && !hex->base.isDepression
               && line.baseLevelOf(*hex) == line.source.level - hex->rangeTo(*line.source.hex);
    };
    HexWalk walk(map, nodeOf(map, *line.source.end), nodeOf(map, *line.target.end));
    while (const std::optional<Stretch> stretch = walk.next()) {
        if (!fits(stretch->hex) && !fits(stretch->partner))
            return false;
    }
    return true;
}

/// A6.1: terrain counts only if it shows on both sides of the thread. Where the sides differ, the line meets
/// the lesser of the two: woods beside a building leave no gap, and woods beside open ground do.
Pixel lesserOf(Pixel one, Pixel other, const TerrainTable& table)
{
    const auto isSolid = [](const Terrain& terrain) {
        return terrain.isSplit ? terrain.isLowerObstacle : terrain.isObstacle;
    };
    const Terrain& first = table[one.terrain];
    const Terrain& second = table[other.terrain];
    if (first.is(Feature::NoData) || second.is(Feature::NoData))
        return first.is(Feature::NoData) ? one : other;
    if (first.isSideTerrain() != second.isSideTerrain() && !isSolid(first.isSideTerrain() ? second : first))
        return {std::min(one.level, other.level), first.isSideTerrain() ? other.terrain : one.terrain};
    const auto sizeOf = [&](Pixel pixel) {
        const Terrain& terrain = table[pixel.terrain];
        return std::tuple(pixel.level + terrain.fullHeight(), pixel.level, isSolid(terrain),
                          terrain.isSideTerrain(), terrain.is(Category::Bridge), pixel.terrain);
    };
    return sizeOf(one) < sizeOf(other) ? one : other;
}

/// Brings what shows on both sides of the exact thread before the rules.
class ExactJudge {
public:
    ExactJudge(const LineFacts& line, const TraceOptions& options, Trace& result)
        : m_line(&line),
          m_map(&line.field->map()),
          m_judge(line, result),
          m_from(nodeOf(m_map->exact(), *line.source.end)),
          m_to(nodeOf(m_map->exact(), *line.target.end)),
          m_nudges{options.sourceNudge, options.targetNudge},
          m_level(qFloor(line.lower().height)),
          m_isPlain(options.isPlain)
    {
        if (line.way == LineFacts::Way::ToFirer)
            std::swap(m_nudges.start, m_nudges.finish);
    }

    void decide()
    {
        const EndFacts& seen = m_line->other(m_line->firer());
        m_judge.load(seen.aim, {static_cast<std::int8_t>(seen.baseLevel), seen.hex->base.terrain});
        if (m_line->source.hex == m_line->target.hex && !m_line->areBothEnds(&EndFacts::isBypass)) {
            m_judge.goesOn(applyWithinHex(m_judge.probe()));
        } else if (const Effect dark = darkness(*m_line, m_line->range); dark.blocks()) {
            m_judge.probe().enter(*seen.hex);
            m_judge.goesOn(dark.block);
        } else {
            m_judge.probe().isOutside = !m_line->map->centreTerrain(*m_line->source.hex).isBuilding();
            walk();
        }
    }

private:
    void walk()
    {
        // A vertex may lead straight out of its own hex, whose smoke counts all the same.
        if (!judgeCountersAt(m_line->source))
            return;
        HexWalk hexes(m_map->exact(), m_from, m_to);
        while (const std::optional<Stretch> stretch = hexes.next()) {
            if (stretch->hex != nullptr && !(isInert(stretch->hex) && isInert(stretch->partner))
                && !judge(*stretch))
                return;
        }
        judgeCountersAt(m_line->target);
    }

    bool judgeCountersAt(const EndFacts& end)
    {
        if (!end.isBypass() || m_line->field->countersIn(end.hex->id) == nullptr)
            return true;
        m_judge.probe().moveTo(end.aim);
        m_judge.probe().ground = end.baseLevel;
        m_judge.probe().terrain = &m_map->terrain(m_map->table().stock().openGround);
        m_judge.probe().enter(*end.hex);
        return m_judge.goesOn(counters(m_judge.probe()).block);
    }

    bool mayPassInert() const { return !m_isPlain && m_judge.mayPassInert(); }

    bool isWatched(const Hex* hex) const
    {
        if (hex == nullptr)
            return false;
        const Terrain& centre = m_map->centreTerrain(*hex);
        return centre.isInherent || actsOnOpenGround(*hex, centre)
               || m_line->field->countersIn(hex->id) != nullptr;
    }

    bool isInert(const Hex* hex) const
    {
        return hex == nullptr
               || (m_map->exact().groundOf(*hex).inertLevel <= m_level && mayPassInert()
                   && m_line->field->countersIn(hex->id) == nullptr);
    }

    bool judge(const Stretch& stretch)
    {
        const ThreadSides sides(*m_map, stretch, m_from, m_to - m_from, m_nudges);
        const SkipTable& skips = m_map->skipTable();
        const bool isQuiet = !isWatched(stretch.hex) && !isWatched(stretch.partner);
        bool passesInert = isQuiet && mayPassInert();
        std::optional<Pixel> repeated;
        m_judge.probe().isAlongSide = stretch.isAlongSide;
        int judged = 0;
        for (int step = 0; step < sides.stepCount(); ++step) {
            const Pixel left = sides.leftAt(step);
            if (passesInert && skips.inertLevel(left) <= m_level
                && m_map->table().knows(sides.rightAt(step).terrain))
                continue;
            const Pixel shown = stretch.isAlongSide && !isQuiet ? betweenOverlays(stretch, sides, step)
                                                                : underThread(sides, step, left);
            const Pixel pixel = withinHex(shown, stretch, sides, step);
            if (pixel == repeated || isOnLineOfEndHex(stretch, sides, step))
                continue;
            const bool wasOutside = m_judge.probe().isOutside;
            if (!judgeAt(sides.pointAt(step), pixel, stretch))
                return false;
            // What the probe remembers of two hexes that it goes back and forth between settles in the second
            // round.
            const bool isSettled =
                (++judged > 1 || stretch.partner == nullptr) && wasOutside == m_judge.probe().isOutside;
            repeated = isSettled && !m_isPlain && !m_judge.probe().isPointUsed() ? std::optional(pixel)
                                                                                 : std::nullopt;
            passesInert = isQuiet && mayPassInert();
        }
        return true;
    }

    Pixel underThread(const ThreadSides& sides, int step, Pixel left) const
    {
        const Pixel right = sides.rightAt(step);
        if (left == right)
            return left;
        const Terrain& terrain = m_map->terrain(left.terrain);
        if (terrain.isSideTerrain() || (terrain.is(Category::Factory) && terrain.isObstacle)) {
            for (int near = std::max(step - slantSteps, 0);
                 near <= std::min(step + slantSteps, sides.stepCount() - 1); ++near) {
                if (sides.rightAt(near).terrain == left.terrain)
                    return {std::min(left.level, right.level), left.terrain};
            }
        }
        return lesserOf(left, right, m_map->table());
    }

    /// What fills an end's hex is drawn up to the hex line, and so a pixel past the ideal side.
    bool isOnLineOfEndHex(const Stretch& stretch, const ThreadSides& sides, int step) const
    {
        constexpr double lineRim = 1.035;
        if (stretch.isAlongSide || m_line->isEndHex(stretch.hex)
            || (step > 1 && step < sides.stepCount() - 2))
            return false;
        return m_line->isEitherEnd([&](const EndFacts& end) {
            return outwardnessOf(sides.pointAt(step) - end.hex->centre) < lineRim
                   && end.hex->base.terrain == sides.leftAt(step).terrain;
        });
    }

    /// A hill or a clearing that a piece lays in one hex is on one side only of a thread along that hex.
    Pixel betweenOverlays(const Stretch& stretch, const ThreadSides& sides, int step) const
    {
        const auto covered = [&](const Hex* hex, Pixel pixel) {
            const HexId id = (hex == nullptr ? stretch.hex : hex)->id;
            const std::optional<TerrainCode> laid = m_line->field->laidTerrain(id);
            return Pixel{static_cast<std::int8_t>(m_line->field->laidLevel(id).value_or(pixel.level)),
                         laid && m_map->terrain(*laid).isOpen() ? *laid : pixel.terrain};
        };
        const Pixel left = covered(stretch.hex, sides.leftAt(step));
        const Pixel right = covered(stretch.partner, sides.rightAt(step));
        const bool isCovered = left != sides.leftAt(step) || right != sides.rightAt(step);
        return isCovered ? lesserOf(left, right, m_map->table()) : underThread(sides, step, left);
    }

    /// B.6: inherent terrain is in its own hex, to the very sides, and in no other.
    Pixel withinHex(Pixel pixel, const Stretch& stretch, const ThreadSides& sides, int step) const
    {
        const Terrain& terrain = m_map->terrain(pixel.terrain);
        const Terrain& centre = m_map->centreTerrain(*stretch.hex);
        const TerrainCode open = m_map->table().stock().openGround;
        const auto outwardness = [&] { return outwardnessOf(sides.pointAt(step) - stretch.hex->centre); };
        if (stretch.isAlongSide)
            return terrain.isInherent && !terrain.is(Feature::HillockSummit) ? Pixel{pixel.level, open}
                                                                             : pixel;
        if (terrain.isInherent && &terrain != &centre && !terrain.is(Feature::HillockSummit)
            && outwardness() > spilledRim)
            return {pixel.level, centre.isInherent ? centre.code : open};
        if (centre.isInherent && pixel.terrain == open && outwardness() > unfilledRim)
            return {pixel.level, centre.code};
        return pixel;
    }

    bool judgeAt(QPoint point, Pixel pixel, const Stretch& stretch)
    {
        m_judge.load(point, pixel);
        if (!stretch.isAlongSide || !m_map->table().knows(pixel.terrain) || m_line->isEndHex(stretch.hex))
            return m_judge.judgeIn(*stretch.hex);
        if (m_line->isEndHex(stretch.partner))
            return m_judge.judgeIn(*stretch.partner);
        if (!m_judge.judgeAsSide(*stretch.hex))
            return false;
        if (stretch.partner == nullptr)
            return true;
        const bool isPointUsed = m_judge.probe().isPointUsed();
        m_judge.load(point, pixel);
        if (isPointUsed)
            m_judge.probe().point();
        return m_judge.judgeAsSide(*stretch.partner);
    }

    const LineFacts* m_line;
    const LosMap* m_map;
    HexJudge m_judge;
    Node m_from;
    Node m_to;
    Nudges m_nudges;
    int m_level;
    bool m_isPlain;
};

/// Into the map's pixels and hexes, and the order in which the firer meets things.
void tellAsOnMap(Trace& result, const LineFacts& line)
{
    const LosMap& map = line.field->map();
    const auto place = [&](QPoint& point, HexId& hex) {
        const QPointF onMap = map.exact().toMap(point);
        point = {qFloor(onMap.x()), qFloor(onMap.y())};
        hex = hex < std::ssize(map.hexes()) ? hex : map.hexAt(point).id;
    };
    const Hindrances found = std::exchange(result.hindrances, {});
    // What the walk met before an obstacle may lie behind it, as the firer sees it.
    if (result.reason == Reason::None || result.reason == Reason::TooHindered) {
        for (Hindrance hindrance : found.all()) {
            place(hindrance.point, hindrance.hex);
            result.hindrances.add(hindrance);
        }
    }
    if (line.way == LineFacts::Way::ToFirer)
        result.hindrances.reverse();
    if (result.reason != Reason::None)
        place(result.point, result.hex);
}

} // namespace

void decideExactly(const Battlefield& field, const End& from, const End& to, const TraceOptions& options,
                   Trace& result)
{
    const ExactMap& map = field.map().exact();
    const End firer = exactEnd(map, from);
    const End target = exactEnd(map, to);
    const LineFacts::Way way = wayOf(field, firer, target);
    const bool isForward = way == LineFacts::Way::FromFirer;
    LineFacts line(field, isForward ? firer : target, isForward ? target : firer, options, way);
    line.isOnSlope = line.follows(Clause::SlopeIsLevel) && runsDownSlope(line, map);
    ExactJudge(line, options, result).decide();
    tellAsOnMap(result, line);
}

} // namespace hexlens::los::rules
