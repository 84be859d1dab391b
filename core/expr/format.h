#pragma once

#include "core/expr/scope.h"

#include <cstdint>
#include <memory>

/// This folder evaluates a module's formulas. Other folders use `Format` for a text and `Filter` for a test,
/// and give them a `Scope`, which answers for properties and the game's functions. `DollarText` handles
/// `$name$`, and `OldFilter` tests such as `Side = Red`. An expression in braces goes through the lexer and
/// the parser into a `Program`, which the evaluator runs on `Value`s with the operators and the built-in
/// functions. A `StepBudget` bounds the work.
namespace hexlens {

/// What `$name$` gives when there is no such property.
enum class UnknownName : std::uint8_t {
    Itself,
    Nothing, ///< in labels and reports
};

/// Plain text, text with `$name$` in it, or `{an expression}`: parsed once, cheap to copy, and
/// safe to evaluate from several threads. Text that does not parse fails at each evaluation.
class Format {
public:
    Format() = default;
    explicit Format(const QString& text);

    /// For fields where the braces are optional.
    static Format expression(const QString& text);

    const QString& text() const { return m_text; }
    /// Why the text does not parse, if it does not.
    std::optional<Error> syntaxError() const;

    Result<QString> evaluate(const Scope& scope, UnknownName unknown = UnknownName::Itself) const;

private:
    struct Parsed;
    QString m_text;
    std::shared_ptr<const Parsed> m_parsed;
};

} // namespace hexlens
