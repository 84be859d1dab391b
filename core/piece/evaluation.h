#pragma once

#include "core/base/diagnostics.h"
#include "core/expr/scope.h"
#include "core/piece/behaviour.h"

#include <any>
#include <functional>
#include <memory>
#include <vector>

namespace hexlens {

/// The passing value in which a trigger counts. Two triggers of a piece may call their index the same.
inline QString loopIndexName(qsizetype trait)
{
    return u"\tloop %1"_s.arg(trait);
}

/// One thread's work of asking pieces about themselves. It stops formulas that go round in a
/// circle or take too long, and collects what went wrong.
class Evaluation {
public:
    /// One formula of one piece.
    struct OpenFormula {
        const void* piece;
        const void* formula;

        bool operator==(const OpenFormula&) const = default;
    };

    /// Runs `work`, unless the same formula is already waiting for this answer.
    template <typename Work>
    auto ask(const OpenFormula& formula, Work work) -> decltype(work())
    {
        TRY(enter(formula));
        auto answer = work();
        if (const Result<void> left = leave(); !left && answer)
            return fail(left.error());
        return answer;
    }

    /// True if the last answer was cut off by a circle or a limit. VASSAL lets a formula that
    /// merely fails count as empty; here, nothing that was built on it may be used.
    bool isAbandoned() const { return m_abandonment.has_value(); }

    /// Values that last for one action in play, such as a loop's index. Without an id they are the module's.
    void setPassing(const PieceId& piece, const QString& name, const QString& value)
    {
        m_passing.insert({piece, name}, value);
    }
    std::optional<QString> passing(const PieceId& piece, const QString& name) const;
    /// Gives a number from 0 to the bound less one. Only play has it: what is shown cannot be random.
    std::function<int(int)> chance;
    /// What the game has worked out for one question, and may need for the next.
    std::any memo;

    /// Notes a question about other pieces or a deck, whose answer the viewpoint filter may have changed.
    void noteGlance() { ++m_glances; }
    qint64 glances() const { return m_glances; }
    /// For work among secrets, whose problems must not be reported.
    Evaluation& unreported();

    StepBudget& budget() { return m_budget; }
    Diagnostics& diagnostics() { return m_diagnostics; }

private:
    Result<void> enter(const OpenFormula& formula);
    Result<void> leave();

    std::vector<OpenFormula> m_open;
    std::optional<Error> m_abandonment;
    int m_allowance = limits::expressionSteps;
    StepBudget m_budget;
    Diagnostics m_diagnostics;
    QHash<std::pair<PieceId, QString>, QString> m_passing;
    qint64 m_glances = 0;
    std::shared_ptr<Evaluation> m_unreported;
};

} // namespace hexlens
