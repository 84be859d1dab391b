#pragma once

#include "core/expr/scope.h"

#include <initializer_list>
#include <utility>

namespace hexlens {

/// Puts a few names of a format's own, such as `label`, in front of another scope.
/// It borrows both, so it lives no longer than the expression that makes it.
class LocalScope final : public Scope {
public:
    using Names = std::initializer_list<std::pair<QLatin1StringView, QString>>;

    LocalScope(const Scope& outer, Names names) : m_outer(&outer), m_names(names) {}

    Result<std::optional<QString>> property(const QString& name) const override
    {
        for (const auto& [local, value] : m_names) {
            if (name == local)
                return value;
        }
        return m_outer->property(name);
    }
    Result<QString> call(const QString& function, const QStringList& arguments) const override
    {
        return m_outer->call(function, arguments);
    }
    bool keepsLeadingZeros() const override { return m_outer->keepsLeadingZeros(); }
    StepBudget& budget() const override { return m_outer->budget(); }

private:
    const Scope* m_outer;
    Names m_names;
};

} // namespace hexlens
