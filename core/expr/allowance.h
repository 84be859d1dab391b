#pragma once

#include "core/expr/scope.h"

#include <algorithm>

/// What work on text costs in steps, so that the step limit bounds time and memory too.
namespace hexlens::expr {

inline bool spendSteps(StepBudget& budget, qint64 steps)
{
    return budget.spend(toInt(std::min<qint64>(steps, limits::expressionSteps + 1)));
}

/// One pass over a text.
inline bool spendOnText(StepBudget& budget, qsizetype length)
{
    return spendSteps(budget, 1 + length / 32);
}

/// A search, which at worst compares every character of one text with every one of the other.
inline bool spendOnSearch(StepBudget& budget, qsizetype length, qsizetype otherLength)
{
    return spendSteps(budget, qint64{length} * otherLength / 4096);
}

constexpr bool fitsTextLimit(qint64 length)
{
    return length <= limits::expressionText;
}

tl::unexpected<Error> tooManySteps();
tl::unexpected<Error> textTooLong();

} // namespace hexlens::expr
