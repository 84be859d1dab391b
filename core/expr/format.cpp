#include "core/expr/format.h"

#include "core/base/java.h"
#include "core/expr/evaluator.h"
#include "core/expr/format_form.h"
#include "core/expr/lexer.h"
#include "core/expr/parser.h"

namespace hexlens {
namespace {

bool isOneStringLiteral(QStringView source)
{
    return source.size() > 1 && source.startsWith(u'"') && source.indexOf(u'"', 1) == source.size() - 1;
}

expr::FormatForm expressionForm(QStringView source)
{
    // A lone integer never reaches BeanShell, so {010} is ten although {010+0} is eight.
    if (const auto number = java::parseInt(source))
        return expr::FixedText::always(QString::number(*number));
    return expr::parseExpression(source);
}

/// Empty for text that stands for itself.
std::optional<expr::FormatForm> formatForm(const QString& text)
{
    if (const auto source = expr::betweenBraces(text)) {
        // Nor does a lone string, so its escapes stay as they are written.
        if (isOneStringLiteral(*source))
            return expr::FixedText::always(source->sliced(1, source->size() - 2).toString());
        return expressionForm(*source);
    }
    const QStringView trimmed = java::trim(text);
    if (trimmed.isEmpty() && !text.isEmpty())
        return expr::FixedText{};
    if (const auto number = java::parseInt(trimmed)) {
        const QString usual = QString::number(*number);
        if (usual != text)
            return expr::FixedText{usual, expr::hasLeadingZero(trimmed) ? text : usual};
    }
    if (trimmed.contains(u'$'))
        return expr::DollarText(trimmed);
    return std::nullopt;
}

} // namespace

struct Format::Parsed {
    expr::FormatForm form;
};

Format::Format(const QString& text) : m_text(text)
{
    if (auto form = formatForm(text))
        m_parsed = std::make_shared<const Parsed>(Parsed{std::move(*form)});
}

Format Format::expression(const QString& text)
{
    const QStringView trimmed = java::trim(text);
    Format format;
    format.m_text = text;
    format.m_parsed = std::make_shared<const Parsed>(
        Parsed{expr::isName(trimmed) ? expr::RawProperty{expr::propertyNamedBy(trimmed).toString()}
                                     : expressionForm(expr::betweenBraces(text).value_or(text))});
    return format;
}

std::optional<Error> Format::syntaxError() const
{
    const auto* program = m_parsed ? std::get_if<Result<expr::Program>>(&m_parsed->form) : nullptr;
    return program && !*program ? std::optional(program->error()) : std::nullopt;
}

Result<QString> Format::evaluate(const Scope& scope, UnknownName unknown) const
{
    if (!m_parsed)
        return m_text;
    if (const auto* program = std::get_if<Result<expr::Program>>(&m_parsed->form)) {
        TRY(*program);
        return expr::evaluateProgram(**program, scope);
    }
    if (const auto* dollars = std::get_if<expr::DollarText>(&m_parsed->form))
        return dollars->evaluate(scope, unknown);
    if (const auto* fixed = std::get_if<expr::FixedText>(&m_parsed->form))
        return scope.keepsLeadingZeros() ? fixed->withLeadingZeros : fixed->usual;
    const auto found = scope.property(std::get<expr::RawProperty>(m_parsed->form).name);
    TRY(found);
    return found->value_or(QString());
}

} // namespace hexlens
