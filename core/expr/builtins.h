#pragma once

#include "core/expr/pattern.h"
#include "core/expr/value.h"

#include <span>

namespace hexlens::expr {

/// The arguments of a built-in function, already checked against its parameters.
struct Call {
    /// A method's receiver is the first.
    std::span<const Value> values;
    const Scope& scope;
    /// The second value compiled, if that parameter is a pattern.
    const Pattern* pattern = nullptr;

    const QString& text(std::size_t index) const { return std::get<QString>(values[index]); }
    std::int32_t integer(std::size_t index) const { return numberAs<std::int32_t>(values[index]); }
    double real(std::size_t index) const { return numberAs<double>(values[index]); }
};

using Answer = Result<Value>;

struct Builtin {
    /// `If`, `Math.max`, or `.trim` for a method.
    QStringView name;
    /// A letter each: `s` string, `c` string or char, `w` pattern for the whole text, `p` pattern to search
    /// for, `b` boolean, `i` int, `l` int or long, `n` number, `a` anything but an array. A final `*`
    /// stands for any number of further `a`.
    std::string_view parameters;
    Answer (*run)(const Call&);

    bool takes(std::size_t count) const;
    std::optional<PatternUse> patternUse() const;
    /// `compiled` is the pattern argument, if that was a literal.
    Answer call(std::span<const Value> values, const Scope& scope, const Pattern* compiled) const;
};

/// Null if there is none that takes so many values.
const Builtin* findBuiltin(QStringView name, std::size_t count);
bool isBuiltinName(QStringView name);

std::span<const Builtin> stringMethods();
std::span<const Builtin> numberFunctions();
std::span<const Builtin> characterFunctions();

/// A result of one of a Value's types, as an Answer.
template <typename T>
Answer toAnswer(Result<T> result)
{
    TRY(result);
    return std::move(*result);
}

} // namespace hexlens::expr
