#include "core/expr/dollar_text.h"

#include "core/expr/allowance.h"

namespace hexlens::expr {

DollarText::DollarText(QStringView text)
{
    QString field;
    bool isName = false;
    for (qsizetype dollar = text.indexOf(u'$'); dollar >= 0; dollar = text.indexOf(u'$')) {
        field += text.first(dollar);
        if (text.first(dollar).endsWith(u'\\')) {
            field.back() = u'$';
        } else {
            append(std::exchange(field, {}), isName);
            isName = !isName;
        }
        text = text.sliced(dollar + 1);
    }
    // No $ closes the last field, so it is never a name.
    append(field.append(text), false);
}

void DollarText::append(QString field, bool isName)
{
    // VASSAL reads the text as one of its sequences, where quotes protect a field.
    if (field.size() > 1 && field.startsWith(u'\'') && field.endsWith(u'\''))
        field = field.sliced(1, field.size() - 2);
    if (!field.isEmpty())
        m_fields.push_back({std::move(field), isName});
}

Result<QString> DollarText::evaluate(const Scope& scope, UnknownName unknown) const
{
    QString result;
    for (const Field& field : m_fields) {
        const qsizetype before = result.size();
        if (field.isName) {
            auto found = scope.property(field.text);
            TRY(found);
            result += std::move(*found).value_or(unknown == UnknownName::Itself ? field.text : QString());
        } else {
            result += field.text;
        }
        if (!fitsTextLimit(result.size()))
            return textTooLong();
        if (!spendOnText(scope.budget(), result.size() - before))
            return tooManySteps();
    }
    return result;
}

} // namespace hexlens::expr
