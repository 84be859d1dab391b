#pragma once

#include "core/base/diagnostics.h"
#include "core/expr/scope.h"
#include "core/piece/behaviour.h"

#include <vector>

namespace hexlens {

/// One thread's work of asking pieces about themselves. It stops formulas that go round in a
/// circle or take too long, and collects what went wrong.
class Inquiry {
public:
    /// One formula of one piece.
    struct Question {
        const void* piece;
        const void* formula;

        bool operator==(const Question&) const = default;
    };

    /// Runs `work`, unless the same question is already waiting for this answer.
    template <typename Work>
    auto ask(const Question& question, Work work) -> decltype(work())
    {
        if (const Result<void> entered = enter(question); !entered)
            return fail(entered.error());
        auto answer = work();
        if (const Result<void> left = leave(); !left && answer)
            return fail(left.error());
        return answer;
    }

    /// True if the last answer was cut off by a circle or a limit. VASSAL lets a formula that
    /// merely fails count as empty; here, nothing that was built on it may be used.
    bool isAbandoned() const { return m_abandonment.has_value(); }

    StepBudget& budget() { return m_budget; }
    Diagnostics& diagnostics() { return m_diagnostics; }

private:
    Result<void> enter(const Question& question);
    Result<void> leave();

    std::vector<Question> m_open;
    std::optional<Error> m_abandonment;
    int m_allowance = limits::expressionSteps;
    StepBudget m_budget;
    Diagnostics m_diagnostics;
};

} // namespace hexlens
