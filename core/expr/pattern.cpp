#include "core/expr/pattern.h"

#include "core/expr/allowance.h"
#include "core/expr/pattern_syntax.h"
#include "core/expr/value.h"

namespace hexlens::expr {
namespace {

/// PCRE does not say how much work a match took. So a match is tried with little room to
/// backtrack at a low price, and only if that is not enough with much room at a high one.
struct MatchEffort {
    int backtracks;
    int steps;
};
constexpr MatchEffort quickEffort{2'000, 20};
constexpr MatchEffort thoroughEffort{1'000'000, 40'000};

QRegularExpression withEffort(const QString& pcre, MatchEffort effort)
{
    // Compiling to machine code costs more than it saves on texts as short as properties.
    return QRegularExpression(
        u"(*LIMIT_MATCH=%1)(*LIMIT_HEAP=32768)(*NO_JIT)(*ANYCRLF)"_s.arg(effort.backtracks) + pcre);
}

/// Removes a group's number or `{name}` from the start of `rest`; -1 if there is no such group.
int takeGroupNumber(QStringView& rest, const QRegularExpression& expression)
{
    if (const qsizetype end = rest.startsWith(u'{') ? rest.indexOf(u'}') : -1; end > 1) {
        const QStringView name = rest.sliced(1, end - 1);
        rest = rest.sliced(end + 1);
        return toInt(expression.namedCaptureGroups().indexOf(name));
    }
    int group = -1;
    for (; !rest.isEmpty() && rest.front().isDigit(); rest = rest.sliced(1)) {
        const int longer = std::max(group, 0) * 10 + rest.front().digitValue();
        if (longer > expression.captureCount())
            break;
        group = longer;
    }
    return group;
}

Result<void> appendReplacement(QString& result, QStringView rest, const QRegularExpressionMatch& match)
{
    while (!rest.isEmpty()) {
        const QChar character = rest.front();
        rest = rest.sliced(1);
        if (character == u'$') {
            const int group = takeGroupNumber(rest, match.regularExpression());
            if (group < 0)
                return fail(Tr::tr("A $ in the replacement names no group"));
            result += match.capturedView(group);
        } else if (character != u'\\') {
            result += character;
        } else if (rest.isEmpty()) {
            return fail(Tr::tr("The replacement ends with a backslash"));
        } else {
            result += rest.front();
            rest = rest.sliced(1);
        }
        if (!fitsTextLimit(result.size()))
            return textTooLong();
    }
    return {};
}

} // namespace

Pattern::Pattern(QString source, PatternUse use) : m_source(std::move(source)), m_pcre(toPcre(m_source))
{
    if (!m_pcre)
        return;
    if (std::optional<QString>& pcre = *m_pcre) {
        // A search is written as one anchored match, since PCRE's limit starts afresh at each position.
        *pcre = (use == PatternUse::WholeText ? uR"((?:%1)\z)"_s : uR"((?s:.*?)\K(?:%1))"_s).arg(*pcre);
        m_quick = withEffort(*pcre, quickEffort);
    }
}

bool Pattern::isMalformed() const
{
    return m_pcre && (!m_pcre->has_value() || !m_quick.isValid());
}

Result<QRegularExpressionMatch> Pattern::matchFrom(const QString& text, qsizetype offset,
                                                   StepBudget& budget) const
{
    TRY(m_pcre);
    if (isMalformed())
        return fail(Tr::tr("%1 cannot be read as a regular expression").arg(describe(m_source)));
    const auto attempt = [&](const QRegularExpression& expression) {
        return expression.match(text, offset, QRegularExpression::NormalMatch,
                                QRegularExpression::AnchorAtOffsetMatchOption);
    };
    // Scanning ahead without backtracking escapes PCRE's limit, and is at worst quadratic.
    if (!budget.spend(quickEffort.steps) || (offset == 0 && !spendOnSearch(budget, text.size(), text.size())))
        return tooManySteps();
    if (QRegularExpressionMatch match = attempt(m_quick); match.isValid())
        return match;
    if (!budget.spend(thoroughEffort.steps))
        return tooManySteps();
    if (QRegularExpressionMatch match = attempt(withEffort(m_pcre->value_or(QString()), thoroughEffort));
        match.isValid())
        return match;
    if (!text.isValidUtf16())
        return fail(Tr::tr("%1 is not valid Unicode").arg(describe(text)));
    return fail(Tr::tr("The regular expression %1 takes too long").arg(describe(m_source)));
}

Result<QRegularExpressionMatch>
Pattern::matchAfter(const QString& text, const QRegularExpressionMatch& previous, StepBudget& budget) const
{
    qsizetype offset = previous.capturedEnd();
    if (previous.capturedLength() == 0) {
        if (offset == text.size())
            return QRegularExpressionMatch();
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    }
    return matchFrom(text, offset, budget);
}

Result<bool> Pattern::matches(const QString& text, StepBudget& budget) const
{
    const auto match = matchFrom(text, 0, budget);
    TRY(match);
    return match->hasMatch();
}

Result<QString> Pattern::replace(const QString& text, QStringView replacement, Occurrences which,
                                 StepBudget& budget) const
{
    QString result;
    qsizetype copied = 0;
    auto match = matchFrom(text, 0, budget);
    for (; match && match->hasMatch(); match = matchAfter(text, *match, budget)) {
        if (!spendOnText(budget, replacement.size()))
            return tooManySteps();
        result += QStringView(text).sliced(copied, match->capturedStart() - copied);
        copied = match->capturedEnd();
        TRY(appendReplacement(result, replacement, *match));
        if (which == Occurrences::First)
            break;
    }
    TRY(match);
    result += QStringView(text).sliced(copied);
    return result;
}

Result<QStringList> Pattern::split(const QString& text, int limit, StepBudget& budget) const
{
    QStringList parts;
    qsizetype start = 0;
    auto match = matchFrom(text, 0, budget);
    for (; match && match->hasMatch() && parts.size() + 1 != limit;
         match = matchAfter(text, *match, budget)) {
        if (match->capturedEnd() == 0)
            continue; // an empty match at the start makes no empty part
        parts.append(text.sliced(start, match->capturedStart() - start));
        start = match->capturedEnd();
    }
    TRY(match);
    parts.append(text.sliced(start));
    while (limit == 0 && !text.isEmpty() && !parts.isEmpty() && parts.constLast().isEmpty())
        parts.removeLast();
    return parts;
}

} // namespace hexlens::expr
