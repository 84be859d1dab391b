#include "core/expr/filter.h"

#include "core/base/java.h"
#include "core/expr/dollar_text.h"
#include "core/expr/evaluator.h"
#include "core/expr/old_filter.h"
#include "core/expr/parser.h"

namespace hexlens {

struct Filter::Parsed {
    /// Text with `$` can be parsed only once the sender is known.
    std::variant<expr::DollarText, expr::OldFilter, Result<expr::Program>> form;
    bool hasBraces = false;

    /// `source` is without braces, and a `$` in it is an ordinary character.
    static std::shared_ptr<const Parsed> ready(QStringView source, bool hasBraces)
    {
        return std::make_shared<const Parsed>(hasBraces ? Parsed{expr::parseExpression(source), true}
                                                        : Parsed{expr::OldFilter(source), false});
    }
};

Filter::Filter(const QString& text) : m_text(text)
{
    const QStringView trimmed = java::trim(text);
    const auto inner = expr::betweenBraces(trimmed);
    const QStringView source = inner.value_or(trimmed);
    if (source.contains(u'$'))
        m_parsed =
            std::make_shared<const Parsed>(Parsed{expr::DollarText(java::trim(source)), inner.has_value()});
    else if (!trimmed.isEmpty())
        m_parsed = Parsed::ready(source, inner.has_value());
}

std::optional<Error> Filter::syntaxError() const
{
    const auto* program = m_parsed ? std::get_if<Result<expr::Program>>(&m_parsed->form) : nullptr;
    return program && !*program ? std::optional(program->error()) : std::nullopt;
}

Result<Filter> Filter::sentBy(const Scope& sender) const
{
    const auto* dollars = m_parsed ? std::get_if<expr::DollarText>(&m_parsed->form) : nullptr;
    if (!dollars)
        return *this;
    const auto source = dollars->evaluate(sender, UnknownName::Itself);
    TRY(source);
    Filter filter;
    filter.m_text = m_parsed->hasBraces ? u"{%1}"_s.arg(*source) : *source;
    filter.m_parsed = Parsed::ready(*source, m_parsed->hasBraces);
    return filter;
}

Result<bool> Filter::accepts(const Scope& candidate) const
{
    if (!m_parsed)
        return true;
    if (const auto* old = std::get_if<expr::OldFilter>(&m_parsed->form))
        return old->accepts(candidate);
    if (const auto* program = std::get_if<Result<expr::Program>>(&m_parsed->form)) {
        TRY(*program);
        const auto text = expr::evaluateProgram(**program, candidate);
        TRY(text);
        return *text == u"true";
    }
    const auto sent = sentBy(candidate);
    TRY(sent);
    return sent->accepts(candidate);
}

} // namespace hexlens
