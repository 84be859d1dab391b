#pragma once

#include "core/expr/scope.h"

#include <initializer_list>
#include <utility>

namespace hexlens {

/// Puts a few names of a format's own, such as `label`, in front of another scope.
/// It borrows both, so it lives no longer than the expression that makes it.
class LocalScope final : public NestedScope {
public:
    using Names = std::initializer_list<std::pair<QLatin1StringView, QString>>;

    LocalScope(const Scope& around, Names names) : m_outer(&around), m_names(names) {}

    Result<std::optional<QString>> property(const QString& name) const override
    {
        for (const auto& [local, value] : m_names) {
            if (name == local)
                return value;
        }
        return m_outer->property(name);
    }

protected:
    const Scope& outer() const override { return *m_outer; }

private:
    const Scope* m_outer;
    Names m_names;
};

} // namespace hexlens
