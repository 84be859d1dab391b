#include "core/vasl/los/trace.h"

#include "core/vasl/los/rules/judge.h"

namespace hexlens::los {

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
    Trace result;
    result.range = map.hex(from.hex).rangeTo(map.hex(to.hex));
    for (const End* end : {&from, &to}) {
        if (const Hex& hex = map.hex(end->hex);
            !map.knows(hex) || field.isUnknownAt(hex.id, aimOf(map, *end))) {
            result.reason = Reason::NoData;
            result.point = aimOf(map, *end);
            result.hex = hex.id;
            result.terrain = map.table().stock().noData;
            return result;
        }
    }
    if (from.hex == to.hex && from.location == to.location && from.side == to.side)
        return result;
    if (options.rules.value_or(field.rules()) == RuleSet::Exact)
        rules::decideExactly(field, from, to, options, result);
    else
        rules::decide(field, from, to, options, result);
    return result;
}

} // namespace hexlens::los
