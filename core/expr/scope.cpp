#include "core/expr/scope.h"

namespace hexlens {

Result<QString> Scope::call(const QString& function, const QStringList& /*arguments*/) const
{
    return fail(Tr::tr("The function %1 is not supported here").arg(function));
}

Result<std::optional<QString>> FixedScope::property(const QString& name) const
{
    const auto found = m_values.constFind(name);
    return found == m_values.cend() ? std::optional<QString>() : std::optional(*found);
}

} // namespace hexlens
