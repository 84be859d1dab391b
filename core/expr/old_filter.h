#pragma once

#include "core/expr/operators.h"
#include "core/expr/pattern.h"

#include <vector>

namespace hexlens::expr {

/// The form without braces: `Side = Red && Level > 2 || Type =~ Leader.*`. Any text is one.
class OldFilter {
public:
    explicit OldFilter(QStringView text);

    Result<bool> accepts(const Scope& candidate) const;

private:
    struct Term {
        QString property;
        Operator op = Operator::Equal;
        QString value;
        std::optional<Pattern> pattern;

        Result<bool> holdsFor(const Scope& candidate) const;
    };

    /// Empty for a term that is always true.
    static std::optional<Term> parseTerm(QStringView text);

    /// The filter holds if all the terms of any one alternative do.
    std::vector<std::vector<Term>> m_alternatives;
};

} // namespace hexlens::expr
