#include "core/vasl/los/rules/judge.h"

#include "core/vasl/los/pixel_walk.h"
#include "core/vasl/los/rules/hex_judge.h"
#include "core/vasl/los/rules/seat.h"

#include <cmath>

namespace hexlens::los::rules {
namespace {

/// Brings each pixel of the walk before the rules, in the hex or hexes of its seat.
class SeatedJudge final : public PixelJudge {
public:
    SeatedJudge(const LineFacts& line, Trace& result) : m_line(&line), m_judge(line, result)
    {
        m_leeway.level = std::min(static_cast<int>(std::floor(line.lower().height)), INT8_MAX - 1);
        m_leeway.watched = line.isSpine() ? SkipTable::Watch::SpineLines : SkipTable::Watch::AllLines;
        updateSkipping();
    }

    void judgeWithinHex()
    {
        const End& source = *m_line->source.end;
        const Hex& hex = *m_line->source.hex;
        m_judge.load(source.isBypass() ? hex.vertices.corners[source.side] : hex.centre,
                     m_line->field->map().pixels().nearest(hex.centre));
        m_judge.goesOn(applyWithinHex(m_judge.probe()));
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
        const bool wasOutside = m_judge.probe().isOutside;
        if (!judgeAt(point, pixel, seat))
            return false;
        if (m_judge.probe().isOutside != wasOutside)
            m_leeway.repeated = {};
        // What the probe remembers of two hexes that it goes back and forth between settles in the second
        // round.
        if (!m_judge.probe().isPointUsed() && (seat.partner == nullptr || m_isSeatTried))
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

    void updateSkipping() { m_leeway.passesInert = m_judge.mayPassInert(); }

    bool judgeAt(QPoint point, Pixel pixel, const Seat& seat)
    {
        m_judge.load(point, pixel);
        if (m_judge.probe().terrain->is(Feature::NoData))
            return m_judge.judgeIn(*seat.hex);
        if (seat.isAtSide && !m_judge.judgeAsSide(*seat.hex))
            return false;
        if (seat.partner == nullptr)
            return m_judge.judgeIn(*seat.hex);
        return !seat.isAtPartnersSide || m_judge.judgeAsSide(*seat.partner);
    }

    const LineFacts* m_line;
    HexJudge m_judge;
    Seat m_seat;
    bool m_isSeatTried = false;
};

} // namespace

void decide(const Battlefield& field, const End& from, const End& to, const TraceOptions& options,
            Trace& result)
{
    const LineFacts line(field, from, to, options);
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
