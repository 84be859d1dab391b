#include "core/vasl/los/rules/judge.h"

#include "core/vasl/los/pixel_walk.h"
#include "core/vasl/los/rules/rules.h"
#include "core/vasl/los/rules/seat.h"

#include <cmath>

namespace hexlens::los::rules {
namespace {

/// Brings each pixel of the walk before the rules, in the hex or hexes of its seat.
class SeatedJudge final : public PixelJudge {
public:
    SeatedJudge(const LineFacts& line, Trace& result)
        : m_line(&line),
          m_map(line.map),
          m_result(&result),
          m_probe(line, result.hindrances),
          m_needsEveryHex(line.isEitherEnd(&EndFacts::isSunken) || line.isEitherEnd(&EndFacts::isEntrenched)
                          || line.isInDark)
    {
        m_leeway.level = std::min(static_cast<int>(std::floor(line.lower().height)), INT8_MAX - 1);
        m_leeway.watched = line.isSpine() ? SkipTable::Watch::SpineLines : SkipTable::Watch::AllLines;
        updateSkipping();
    }

    void judgeWithinHex()
    {
        const End& source = *m_line->source.end;
        const Hex& hex = *m_line->source.hex;
        load(source.isBypass() ? hex.vertices.corners[source.side] : hex.centre,
             m_map->pixels().nearest(hex.centre));
        goesOn(applyWithinHex(m_probe));
    }

    bool judge(QPoint point, Pixel pixel) override { return judgeAt(point, pixel, seatOf(*m_line, point)); }

    /// A kind of pixel that was judged in one seat without regard to its place need not be judged there
    /// again.
    Q_NEVER_INLINE bool judgeAndLearn(QPoint point, Pixel pixel) override
    {
        const Seat seat = seatOf(*m_line, point);
        if (seat != m_seat)
            takeSeat(seat);
        else if (m_leeway.repeats(pixel))
            return true;
        const bool wasOutside = m_probe.isOutside;
        if (!judgeAt(point, pixel, seat))
            return false;
        if (m_probe.isOutside != wasOutside)
            m_leeway.repeated = {};
        // What the probe remembers of two hexes that it goes back and forth between settles in the second
        // round.
        if (!m_probe.isPointUsed() && (seat.partner == nullptr || m_isSeatTried))
            m_leeway.repeated = {pixel, m_leeway.repeated[0]};
        m_isSeatTried = true;
        updateSkipping();
        return true;
    }

private:
    void takeSeat(const Seat& seat)
    {
        m_seat = seat;
        m_isSeatTried = false;
        m_leeway.repeated = {};
        const bool fillsCore =
            seat.partner == nullptr && !seat.isInEdgeRow && !mayBeShared(*m_line, *seat.hex);
        m_leeway.coreCentre = fillsCore ? seat.hex->centre : Leeway::nowhere;
    }

    /// Some rules count the hexes that a line passes, open ground included.
    void updateSkipping()
    {
        m_leeway.passesInert = !m_needsEveryHex && m_probe.isOutside && m_probe.hillocks.current == noHillock
                               && (m_probe.hillocks.crossedCount == 0 || !hasCrossedTooManyHillocks(m_probe));
    }

    void load(QPoint point, Pixel pixel)
    {
        m_probe.moveTo(point);
        m_probe.terrain = &m_map->terrain(pixel.terrain);
        m_probe.ground = pixel.level; // NOLINT(bugprone-signed-char-misuse): a number
        m_probe.isOutside = m_probe.isOutside || !m_probe.terrain->isBuilding();
    }

    bool judgeAt(QPoint point, Pixel pixel, const Seat& seat)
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
        return goesOn(applyAll(m_probe));
    }

    /// If there is a reason, the line ends where the probe is.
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

    const LineFacts* m_line;
    const LosMap* m_map;
    Trace* m_result;
    Probe m_probe;
    bool m_needsEveryHex;
    Seat m_seat;
    bool m_isSeatTried = false;
};

} // namespace

void decide(const Battlefield& field, const End& from, const End& to, const TraceOptions& options,
            Trace& result)
{
    const LineFacts line(field, from, to, options.depth);
    SeatedJudge judge(line, result);
    const QPoint start = line.source.aim + options.sourceNudge;
    const QPoint finish = line.target.aim + options.targetNudge;
    if (from.hex == to.hex && !line.areBothEnds(&EndFacts::isBypass))
        judge.judgeWithinHex();
    else if (options.isPlain)
        walkPlainly(field, start, finish, judge);
    else
        walkQuickly(field, start, finish, judge);
}

} // namespace hexlens::los::rules
