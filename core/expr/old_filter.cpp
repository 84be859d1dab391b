#include "core/expr/old_filter.h"

#include "core/base/java.h"
#include "core/expr/allowance.h"

#include <array>

namespace hexlens::expr {
namespace {

/// The first of these that occurs is the term's operator, wherever it stands.
constexpr auto oldOperators = std::to_array<std::pair<QStringView, Operator>>({
    {u"!=", Operator::NotEqual},
    {u"<=", Operator::LessOrEqual},
    {u">=", Operator::GreaterOrEqual},
    {u">", Operator::Greater},
    {u"<", Operator::Less},
    {u"=~", Operator::Matches},
    {u"=", Operator::Equal},
    {u"!~", Operator::NotMatches},
});

QList<QStringView> splitAsJava(QStringView text, QStringView separator)
{
    QList<QStringView> parts = text.split(separator);
    while (!parts.isEmpty() && parts.constLast().isEmpty())
        parts.removeLast();
    return parts;
}

/// A separator with nothing after it separates nothing, and stays in the text.
QList<QStringView> clausesOf(QStringView text, QStringView separator)
{
    const QList<QStringView> parts = splitAsJava(text, separator);
    return parts.size() > 1 ? parts : QList<QStringView>{text};
}

int orderAsIntegersOrText(const QString& left, const QString& right)
{
    const auto a = java::parseInt(left);
    const auto b = java::parseInt(right);
    return a && b ? int{*a > *b} - int{*a < *b} : left.compare(right);
}

} // namespace

OldFilter::OldFilter(QStringView text)
{
    for (const QStringView alternative : clausesOf(text, u"||")) {
        std::vector<Term>& terms = m_alternatives.emplace_back();
        for (const QStringView clause : clausesOf(alternative, u"&&")) {
            if (auto term = parseTerm(clause))
                terms.push_back(std::move(*term));
        }
    }
}

std::optional<OldFilter::Term> OldFilter::parseTerm(QStringView text)
{
    for (const auto& [spelling, op] : oldOperators) {
        if (!text.contains(spelling))
            continue;
        const QList<QStringView> sides = splitAsJava(text, spelling);
        if (sides.isEmpty())
            break;
        Term term{java::trim(sides[0]).toString(), op, java::trim(sides.value(1)).toString(), {}};
        if (op == Operator::Matches || op == Operator::NotMatches)
            term.pattern.emplace(term.value, PatternUse::WholeText);
        return term;
    }
    return std::nullopt;
}

Result<bool> OldFilter::Term::holdsFor(const Scope& candidate) const
{
    auto found = candidate.property(property);
    TRY(found);
    const QString actual = std::move(*found).value_or(u"null"_s);
    if (!spendOnText(candidate.budget(), actual.size()))
        return tooManySteps();
    if (pattern) {
        const auto matches = pattern->matches(actual, candidate.budget());
        return matches ? *matches == (op == Operator::Matches) : matches;
    }
    if (op == Operator::Equal || op == Operator::NotEqual)
        return (actual == value) == (op == Operator::Equal);
    return comparisonHolds(op, orderAsIntegersOrText(actual, value)).value_or(false);
}

Result<bool> OldFilter::accepts(const Scope& candidate) const
{
    for (const std::vector<Term>& terms : m_alternatives) {
        Result<bool> all = true;
        for (auto term = terms.begin(); term != terms.end() && all && *all; ++term)
            all = term->holdsFor(candidate);
        if (!all || *all)
            return all;
    }
    return false;
}

} // namespace hexlens::expr
