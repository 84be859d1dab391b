#include "core/expr/builtins.h"

#include "core/expr/allowance.h"

#include <array>

namespace hexlens::expr {
namespace {

Answer getString(const Call& call)
{
    auto found = call.scope.property(toText(call.values[0]));
    TRY(found);
    return std::move(*found).value_or(QString());
}

Answer getProperty(const Call& call)
{
    Answer answer = getString(call);
    if (answer)
        *answer = fromAnswer(std::get<QString>(std::move(*answer)));
    return answer;
}

Answer withoutEffect(const Call& /*call*/)
{
    return QString();
}

constexpr auto vassalFunctions = std::to_array<Builtin>({
    {u"GetProperty", "a", getProperty},
    {u"GetLocalizedProperty", "a", getProperty},
    {u"GetString", "a", getString},
    {u"If", "baa",
     [](const Call& call) -> Answer { return call.values[std::get<bool>(call.values[0]) ? 1 : 2]; }},
    {u"Alert", "a*", withoutEffect},
    {u"Audit", "a*", withoutEffect},
    {u"Sleep", "a", withoutEffect},
});

std::span<const Builtin> tableFor(QStringView name)
{
    if (name.startsWith(u'.') && !name.endsWith(u"Value"))
        return stringMethods();
    if (name.startsWith(u"Character."))
        return characterFunctions();
    return name.contains(u'.') ? numberFunctions() : vassalFunctions;
}

bool fitsParameter(const Value& value, char parameter)
{
    switch (parameter) {
    case 's':
    case 'w':
    case 'p': return holds<QString>(value);
    case 'c': return holds<QString>(value) || holds<char16_t>(value);
    case 'b': return holds<bool>(value);
    case 'i': return holds<std::int32_t>(value) || holds<char16_t>(value);
    case 'l': return isInteger(value);
    case 'n': return isNumber(value);
    default: return !holds<QStringList>(value);
    }
}

} // namespace

bool Builtin::takes(std::size_t count) const
{
    return parameters.ends_with('*') ? count + 1 >= parameters.size() : count == parameters.size();
}

std::optional<PatternUse> Builtin::patternUse() const
{
    if (parameters.starts_with("sw"))
        return PatternUse::WholeText;
    return parameters.starts_with("sp") ? std::optional(PatternUse::Search) : std::nullopt;
}

Answer Builtin::call(std::span<const Value> values, const Scope& scope, const Pattern* compiled) const
{
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (!fitsParameter(values[index], parameters[std::min(index, parameters.size() - 1)]))
            return fail(Tr::tr("%1() cannot be applied to %2").arg(name, describe(values[index])));
    }
    if (const auto use = compiled ? std::nullopt : patternUse()) {
        const Pattern pattern(std::get<QString>(values[1]), *use);
        return run({values, scope, &pattern});
    }
    const bool maySearch = values.size() > 1 && holds<QString>(values[0]) && holds<QString>(values[1]);
    const Call call{values, scope, compiled};
    if (maySearch && !spendOnSearch(scope.budget(), call.text(0).size(), call.text(1).size()))
        return tooManySteps();
    return run(call);
}

const Builtin* findBuiltin(QStringView name, std::size_t count)
{
    for (const Builtin& builtin : tableFor(name)) {
        if (builtin.name == name && builtin.takes(count))
            return &builtin;
    }
    return nullptr;
}

bool isBuiltinName(QStringView name)
{
    return std::ranges::any_of(tableFor(name),
                               [name](const Builtin& builtin) { return builtin.name == name; });
}

} // namespace hexlens::expr
