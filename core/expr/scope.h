#pragma once

#include "core/base/limits.h"
#include "core/base/result.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace hexlens {

/// The allowance for one question, shared by all the expressions that it leads to.
class StepBudget {
public:
    /// False once the allowance is used up.
    bool spend(int steps = 1) { return (m_left -= m_left < 0 ? 0 : steps) >= 0; }

private:
    int m_left = limits::expressionSteps;
};

/// What an expression can see.
class Scope {
public:
    virtual ~Scope() = default;

    /// Empty if there is no such property, and an error if there is one that cannot be worked out.
    virtual Result<std::optional<QString>> property(const QString& name) const = 0;

    /// Answers a function that asks about the game, such as `SumStack`, `Range` or `GetMapProperty`.
    /// The arguments arrive as text, and the answer is converted as `GetProperty`'s is.
    virtual Result<QString> call(const QString& function, const QStringList& arguments) const;

    /// The module's `storeLeadingZeroIntegersAsStrings`.
    virtual bool keepsLeadingZeros() const { return false; }

    virtual StepBudget& budget() const = 0;
};

/// Adds names to another scope, and leaves all else to that.
class NestedScope : public Scope {
public:
    Result<QString> call(const QString& function, const QStringList& arguments) const final
    {
        return outer().call(function, arguments);
    }
    bool keepsLeadingZeros() const final { return outer().keepsLeadingZeros(); }
    StepBudget& budget() const final { return outer().budget(); }

protected:
    virtual const Scope& outer() const = 0;
};

/// A scope of fixed values.
class FixedScope final : public Scope {
public:
    explicit FixedScope(QHash<QString, QString> values = {}) : m_values(std::move(values)) {}

    Result<std::optional<QString>> property(const QString& name) const override;
    StepBudget& budget() const override { return m_budget; }

private:
    QHash<QString, QString> m_values;
    mutable StepBudget m_budget;
};

} // namespace hexlens
