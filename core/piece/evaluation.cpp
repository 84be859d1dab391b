#include "core/piece/evaluation.h"

#include <algorithm>

namespace hexlens {
namespace {

constexpr int leastAllowance = limits::expressionSteps / 100;

Error outOfSteps()
{
    return {Tr::tr("it takes too many steps")};
}

} // namespace

std::optional<QString> Evaluation::passing(const PieceId& piece, const QString& name) const
{
    if (m_passing.isEmpty())
        return std::nullopt;
    const auto found = m_passing.constFind({piece, name});
    return found == m_passing.cend() ? std::nullopt : std::optional(*found);
}

Evaluation& Evaluation::unreported()
{
    if (!m_unreported)
        m_unreported = std::make_shared<Evaluation>();
    return *m_unreported;
}

Result<void> Evaluation::enter(const OpenFormula& formula)
{
    if (m_open.empty()) {
        m_budget = {};
        m_budget.spend(limits::expressionSteps - m_allowance);
        m_abandonment.reset();
    }
    if (std::ranges::find(m_open, formula) != m_open.end())
        m_abandonment = {Tr::tr("it depends on itself")};
    else if (std::ssize(m_open) >= limits::propertyDepth)
        m_abandonment = {Tr::tr("it rests on more than %1 other formulas, one inside the next")
                             .arg(limits::propertyDepth)};
    else if (!m_budget.spend())
        m_abandonment = outOfSteps();
    if (m_abandonment)
        return fail(*m_abandonment);
    m_open.push_back(formula);
    return {};
}

Result<void> Evaluation::leave()
{
    Q_ASSERT(!m_open.empty());
    m_open.pop_back();
    if (!m_budget.spend(0)) {
        m_abandonment = outOfSteps();
        // A runaway formula is usually on many pieces, and each would take the whole allowance.
        if (m_open.empty())
            m_allowance = std::max(m_allowance / 4, leastAllowance);
    }
    if (m_abandonment)
        return fail(*m_abandonment);
    return {};
}

} // namespace hexlens
