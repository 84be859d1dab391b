#include "core/los/trace.h"

#include "core/los/pixel_line.h"
#include "core/los/rules/rules.h"
#include "core/los/seat.h"

#include <cmath>

namespace hexlens::los {
namespace {

constexpr int lastInBlock = SkipTable::lastInBlock;

/// The kinds of pixel that have been judged in the present seat without regard to their place, and so
/// need not be judged there again.
struct Repeats {
    static constexpr QPoint nowhere{-1000, -1000};

    Seat seat{};
    QPoint coreCentre = nowhere; ///< of the hex, if every pixel of its core has this seat
    bool isSettled = false;
    std::array<std::optional<Pixel>, 2> pixels{};

    bool has(Pixel pixel) const { return pixels[0] == pixel || pixels[1] == pixel; }
    void add(Pixel pixel) { pixels = {pixel, pixels[0]}; }
    void forget() { pixels = {}; }
};

/// Leads a probe along a line.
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
            return !m_map->pixels().contains(point)
                   || judge(point, m_map->pixels()[point], seatOf(*m_sight, point));
        });
    }

    /// Gives the same answer, by passing over what is inert and what repeats. Both ends must be on the map.
    void walkQuickly(PixelLine line)
    {
        for (int column = 0; column < line.columnCount();) {
            const int x = line.xOf(column);
            const int left = line.direction().x() > 0 ? lastInBlock - (x & lastInBlock) : x & lastInBlock;
            const int end = std::min(column + left + 1, line.columnCount());
            const SkipTable::Block* blocks = m_skips->blocksAt(x);
            const auto [top, bottom] = line.rowsOf(column, end);
            if (!mayPassAll(blocks, x, line.xOf(end - 1), top, bottom)
                && !walkColumns(line, column, end, blocks))
                return;
            column = end;
        }
    }

private:
    bool isWatched(SkipTable::Block block) const { return block.watch >= m_watched; }
    bool isInert(SkipTable::Block block) const { return block.inertLevel <= m_lowLevel && !isWatched(block); }

    /// Whether nothing can happen in a box within one block. Its corners may come in any order.
    bool mayPass(SkipTable::Block block, int x1, int x2, int y1, int y2) const
    {
        return (m_maySkip && isInert(block))
               || (!block.isMixed && m_repeats.has(block.filling()) && isInCore(x1, x2, y1, y2));
    }

    bool mayPassAll(const SkipTable::Block* blocks, int x1, int x2, int top, int bottom) const
    {
        for (int y = top; y <= bottom; y = (y | lastInBlock) + 1) {
            if (!mayPass(blocks[y >> SkipTable::blockShift], x1, x2, y, std::min(y | lastInBlock, bottom)))
                return false;
        }
        return true;
    }

    /// Of the hex in which judgements repeat.
    bool isInCore(int x1, int x2, int y1, int y2) const
    {
        const QPoint centre = m_repeats.coreCentre;
        return m_core.holds(std::max(std::abs(x1 - centre.x()), std::abs(x2 - centre.x())),
                            std::max(std::abs(y1 - centre.y()), std::abs(y2 - centre.y())))
               && !isEdgeRow(y1) && !isEdgeRow(y2);
    }

    bool walkColumns(PixelLine& line, int column, int end, const SkipTable::Block* blocks)
    {
        const int step = line.direction().y();
        for (int y = line.rowOf(column); column < end; ++column) {
            const int x = line.xOf(column);
            const int last = line.rowOf(column + 1);
            for (;; y += step) {
                const SkipTable::Block block = blocks[y >> SkipTable::blockShift];
                const int stop =
                    step > 0 ? std::min(y | lastInBlock, last) : std::max(y & ~lastInBlock, last);
                if (!mayPass(block, x, x, y, stop) && !walkRun(block, x, y, stop, step))
                    return false;
                y = stop;
                if (y == last)
                    break;
            }
        }
        return true;
    }

    /// Up or down one column of one block.
    bool walkRun(SkipTable::Block block, int x, int first, int last, int step)
    {
        const Pixel* pixels = block.isMixed ? m_skips->pixelsAt(block, x) : nullptr;
        for (int y = first; y != last + step; y += step) {
            const Pixel pixel = block.isMixed ? pixels[y & lastInBlock] : block.filling();
            if (m_maySkip && !isWatched(block) && m_skips->inertLevel(pixel) <= m_lowLevel)
                continue;
            const bool isRepeat = m_repeats.has(pixel) && isInCore(x, x, y, y);
            if (!isRepeat && !visit({x, y}, pixel))
                return false;
        }
        return true;
    }

    Q_NEVER_INLINE bool visit(QPoint point, Pixel pixel)
    {
        const Seat seat = seatOf(*m_sight, point);
        if (seat != m_repeats.seat) {
            m_repeats = {seat};
            if (seat.partner == nullptr && !seat.isInEdgeRow && !mayBeShared(*m_sight, *seat.hex))
                m_repeats.coreCentre = seat.hex->centre;
        } else if (m_repeats.has(pixel)) {
            return true;
        }
        const bool wasOutside = m_probe.isOutside;
        if (!judge(point, pixel, seat))
            return false;
        if (m_probe.isOutside != wasOutside)
            m_repeats.forget();
        // What the probe remembers of two hexes that it goes back and forth between settles in the second
        // round.
        if (!m_probe.isPointUsed() && (seat.partner == nullptr || m_repeats.isSettled))
            m_repeats.add(pixel);
        m_repeats.isSettled = true;
        updateSkipping();
        return true;
    }

    /// Some rules count the hexes that a line passes, open ground included.
    void updateSkipping()
    {
        m_maySkip = !m_needsEveryHex && m_probe.isOutside && m_probe.hillocks.current == noHillock
                    && (m_probe.hillocks.crossedCount == 0 || !rules::hasCrossedTooManyHillocks(m_probe));
    }

    bool isEdgeRow(int y) const { return y == 0 || y == m_lastRow; }

    void load(QPoint point, Pixel pixel)
    {
        m_probe.moveTo(point);
        m_probe.terrain = &m_map->terrain(pixel.terrain);
        m_probe.ground = pixel.level; // NOLINT(bugprone-signed-char-misuse): a number
        m_probe.isOutside = m_probe.isOutside || !m_probe.terrain->isBuilding();
    }

    /// False if the line ends here, as are all that follow.
    bool judge(QPoint point, Pixel pixel, const Seat& seat)
    {
        load(point, pixel);
        if (m_probe.terrain->is(Feature::NoData)) {
            m_probe.enter(*seat.hex);
            return goesOn(Reason::NoData);
        }
        if (seat.isAtSide && !judgeAsSide(*seat.hex))
            return false;
        if (seat.partner == nullptr)
            return judgeIn(*seat.hex);
        return !seat.isAtPartnersSide || judgeAsSide(*seat.partner);
    }

    /// Inherent terrain reaches to the very side of its hex (B.6).
    bool judgeAsSide(const Hex& hex)
    {
        const Terrain& centre = m_map->centreTerrain(hex);
        if (centre.isInherent) {
            if (m_probe.terrain->isSideTerrain() && !judgeIn(hex))
                return false;
            if (!centre.is(Feature::Thicket) || !m_probe.terrain->is(Category::Water))
                m_probe.terrain = &centre;
        }
        if (!hex.partialOrchards.isEmpty() && hex.partialOrchards.has(hex.nearestLocation(m_probe.point())))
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
    HexCore m_core = m_map->lattice().core();
    int m_lastRow = m_map->pixels().size().height() - 1;
    Repeats m_repeats;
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
