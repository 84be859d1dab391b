#include "core/los/trace.h"

#include "core/los/pixel_line.h"
#include "core/los/rules/rules.h"

#include <cmath>

namespace hexlens::los {
namespace {

/// Leads a probe along a line, and finds the hex or hexes in which each pixel is judged.
class Tracer {
public:
    Tracer(const Sight& sight, Trace& result)
        : m_sight(&sight),
          m_map(sight.map),
          m_skips(&sight.field->skipTable()),
          m_result(&result),
          m_probe(sight, result.hindrances),
          m_lowLevel(std::min(static_cast<int>(std::floor(sight.lower().height)), INT8_MAX - 1)),
          m_watched(sight.isSpine() ? SkipTable::Watch::SpineLines : SkipTable::Watch::AllLines),
          m_needsEveryHex(sight.source.isSunken || sight.target.isSunken || sight.source.isEntrenched
                          || sight.target.isEntrenched || sight.isInDark)
    {
        updateSkipping();
    }

    void judgeWithinHex()
    {
        const End& source = *m_sight->source.end;
        const Hex& hex = *m_sight->source.hex;
        load(source.isBypass() ? hex.vertices.corners[source.side] : hex.centre,
             m_map->pixels().nearest(hex.centre));
        goesOn(rules::withinHex(m_probe));
    }

    void walkPlainly(PixelLine line)
    {
        line.walk([this](QPoint point) {
            return !m_map->pixels().contains(point) || judge(point, m_map->pixels()[point], hexOf(point));
        });
    }

    /// Gives the same answer, by passing over what is inert and what repeats. Both ends must be on the map.
    void walkQuickly(PixelLine line)
    {
        constexpr int lastInBlock = SkipTable::blockSize - 1;
        for (int column = 0; column < line.columnCount();) {
            const int x = line.xOf(column);
            const int left = line.direction().x() > 0 ? lastInBlock - (x & lastInBlock) : x & lastInBlock;
            const int end = std::min(column + left + 1, line.columnCount());
            const SkipTable::Block* blocks = m_skips->blocksAt(x);
            if (!(m_maySkip && areInert(blocks, line.rowsOf(column, end)))
                && !walkColumns(line, column, end, blocks))
                return;
            column = end;
        }
    }

private:
    bool isWatched(SkipTable::Block block) const { return block.watch >= m_watched; }
    bool isInert(SkipTable::Block block) const { return block.inertLevel <= m_lowLevel && !isWatched(block); }

    bool areInert(const SkipTable::Block* blocks, std::pair<int, int> rows) const
    {
        for (int row = rows.first >> SkipTable::blockShift; row <= rows.second >> SkipTable::blockShift;
             ++row) {
            if (!isInert(blocks[row]))
                return false;
        }
        return true;
    }

    bool walkColumns(PixelLine& line, int column, int end, const SkipTable::Block* blocks)
    {
        const int step = line.direction().y();
        for (int y = line.rowOf(column); column < end; ++column) {
            const int x = line.xOf(column);
            const Pixel* pixels = m_map->pixels().column(x).data();
            const int last = line.rowOf(column + 1);
            for (; (last - y) * step >= 0; y += step) {
                const SkipTable::Block block = blocks[y >> SkipTable::blockShift];
                if (m_maySkip && isInert(block))
                    y = step > 0 ? y | (SkipTable::blockSize - 1) : y & -SkipTable::blockSize;
                else if (m_maySkip && !isWatched(block) && m_skips->inertLevel(pixels[y]) <= m_lowLevel)
                    continue;
                else if (!visit({x, y}, pixels[y]))
                    return false;
            }
            y = last;
        }
        return true;
    }

    bool visit(QPoint point, Pixel pixel)
    {
        const Hex& hex = hexOf(point);
        if (&hex == m_repeatHex && pixel == m_repeatPixel && !isInEdgeRow(point) && !mayBeShared(hex))
            return true;
        const bool isOpen = judge(point, pixel, hex);
        m_repeatHex = m_probe.isPointUsed() ? nullptr : m_probe.hex;
        m_repeatPixel = pixel;
        updateSkipping();
        return isOpen;
    }

    /// Some rules count the hexes that a line passes, open ground included.
    void updateSkipping()
    {
        m_maySkip = !m_needsEveryHex && m_probe.isOutside && m_probe.hillocks.current == noHillock
                    && !(m_probe.hillocks.crossedCount > 0 && rules::hasCrossedTooManyHillocks(m_probe));
    }

    const Hex& hexOf(QPoint point) const
    {
        if (m_sight->source.hex->reach.contains(point))
            return *m_sight->source.hex;
        if (m_sight->target.hex->reach.contains(point))
            return *m_sight->target.hex;
        return m_map->hex(m_map->lattice().ownerOf(point));
    }

    bool isInEdgeRow(QPoint point) const
    {
        return point.y() == 0 || point.y() == m_map->pixels().size().height() - 1;
    }

    bool mayBeShared(const Hex& hex) const
    {
        const SightEnd& source = m_sight->source;
        return m_sight->isSpine() && !m_sight->isEndHex(&hex)
               && (source.end->location.kind != LocationKind::Base || hex.rangeTo(*source.hex) % 2 == 1);
    }

    /// The other hex of the hexside along which the line runs.
    const Hex* partnerOf(const Hex& hex, QPoint point) const
    {
        for (int side = 0; side < sideCount; ++side) {
            const Hex* neighbour = m_map->neighbour(hex, side);
            if (neighbour != nullptr && neighbour->reach.contains(point) && !m_sight->isEndHex(neighbour))
                return neighbour;
        }
        const Hex* neighbour = m_map->neighbour(hex, hex.nearestLocation(point));
        return m_sight->isEndHex(neighbour) ? nullptr : neighbour;
    }

    void load(QPoint point, Pixel pixel)
    {
        m_probe.moveTo(point);
        m_probe.terrain = &m_map->terrain(pixel.terrain);
        m_probe.ground = pixel.level; // NOLINT(bugprone-signed-char-misuse): a number
        m_probe.isOutside = m_probe.isOutside || !m_probe.terrain->isBuilding();
    }

    /// False if the line ends here, as are all that follow.
    bool judge(QPoint point, Pixel pixel, const Hex& hex)
    {
        load(point, pixel);
        if (m_probe.terrain->is(Feature::NoData)) {
            m_probe.enter(hex);
            return goesOn(Reason::NoData);
        }
        if (const Hex* partner = mayBeShared(hex) ? partnerOf(hex, m_probe.point()) : nullptr)
            return judgeAsSide(hex) && judgeAsSide(*partner);
        return (!isInEdgeRow(point) || judgeAsSide(hex)) && judgeIn(hex);
    }

    /// Inherent terrain reaches to the very side of its hex (B.6).
    bool judgeAsSide(const Hex& hex)
    {
        const QPoint point = m_probe.point();
        if (m_sight->isEndHex(&hex) || !hex.reach.contains(point))
            return true;
        const Terrain& centre = m_map->centreTerrain(hex);
        if (centre.isInherent) {
            if (m_probe.terrain->isSideTerrain() && !judgeIn(hex))
                return false;
            if (!centre.is(Feature::Thicket) || !m_probe.terrain->is(Category::Water))
                m_probe.terrain = &centre;
        }
        if (!hex.partialOrchards.isEmpty() && hex.partialOrchards.has(hex.nearestLocation(point)))
            m_probe.terrain = &m_map->terrain(m_map->table().stock().partialOrchard);
        return judgeIn(hex);
    }

    bool judgeIn(const Hex& hex)
    {
        m_probe.enter(hex);
        return goesOn(rules::judge(m_probe));
    }

    bool goesOn(Reason reason)
    {
        if (reason == Reason::None)
            return true;
        m_result->reason = reason;
        m_result->point = m_probe.point();
        m_result->hex = m_probe.hex->id;
        m_result->terrain = m_probe.terrain->code;
        m_result->groundLevel = m_probe.ground;
        return false;
    }

    const Sight* m_sight;
    const LosMap* m_map;
    const SkipTable* m_skips;
    Trace* m_result;
    Probe m_probe;
    int m_lowLevel;
    SkipTable::Watch m_watched;
    bool m_needsEveryHex;
    bool m_maySkip = false;
    /// The last judgement, if the same terrain and level would fare the same anywhere in its hex.
    const Hex* m_repeatHex = nullptr;
    Pixel m_repeatPixel{};
};

} // namespace

void Hindrances::add(const Hindrance& hindrance)
{
    for (Hindrance& known : std::span(m_all).first(m_count)) {
        if (known.cause != hindrance.cause || known.key != hindrance.key)
            continue;
        if (hindrance.halves > known.halves) {
            m_halves += hindrance.halves - known.halves;
            known = hindrance;
        }
        return;
    }
    m_halves += hindrance.halves;
    if (m_count < m_all.size())
        m_all[m_count++] = hindrance;
}

bool Hindrances::has(Hindrance::Cause cause, int key) const
{
    return std::ranges::any_of(
        all(), [&](const Hindrance& known) { return known.cause == cause && known.key == key; });
}

Verdict Trace::verdict() const
{
    if (reason != Reason::None)
        return isBlocked() ? Verdict::Blocked : Verdict::NoData;
    return hindrances.total() > 0 ? Verdict::Hindered : Verdict::Clear;
}

Trace trace(const Battlefield& field, const End& from, const End& to, const TraceOptions& options)
{
    const LosMap& map = field.map();
    const Sight sight(field, from, to, options.depth);
    Trace result;
    result.range = sight.range;
    for (const SightEnd* end : {&sight.source, &sight.target}) {
        if (!map.knows(*end->hex)) {
            result.reason = Reason::NoData;
            result.point = end->aim;
            result.hex = end->hex->id;
            result.terrain = end->hex->base.terrain;
            return result;
        }
    }
    if (from.hex == to.hex && from.location == to.location && from.side == to.side)
        return result;

    Tracer tracer(sight, result);
    const QPoint start = sight.source.aim + options.sourceNudge;
    const QPoint finish = sight.target.aim + options.targetNudge;
    if (from.hex == to.hex && !(from.isBypass() && to.isBypass()))
        tracer.judgeWithinHex();
    else if (options.isPlain || !map.pixels().contains(start) || !map.pixels().contains(finish))
        tracer.walkPlainly({start, finish});
    else
        tracer.walkQuickly({start, finish});
    return result;
}

} // namespace hexlens::los
