#include "core/piece/inquiry.h"

#include <algorithm>

namespace hexlens {

Result<void> Inquiry::enter(const Question& question)
{
    if (m_open.empty()) {
        m_budget = {};
        m_isAbandoned = false;
    }
    const auto abandon = [this](const QString& reason) {
        m_isAbandoned = true;
        return fail(reason);
    };
    if (std::ranges::find(m_open, question) != m_open.end())
        return abandon(Tr::tr("it depends on itself"));
    if (std::ssize(m_open) >= limits::propertyDepth)
        return abandon(Tr::tr("it rests on more than %1 other formulas, one inside the next")
                           .arg(limits::propertyDepth));
    if (!m_budget.spend())
        return abandon(Tr::tr("it takes more than %1 steps").arg(limits::expressionSteps));
    m_open.push_back(question);
    return {};
}

} // namespace hexlens
