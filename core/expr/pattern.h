#pragma once

#include "core/expr/scope.h"

#include <QRegularExpression>

#include <cstdint>

namespace hexlens::expr {

enum class PatternUse : std::uint8_t { WholeText, Search };
enum class Occurrences : std::uint8_t { First, All };

/// A Java regular expression whose work is charged to a budget. A bad one fails at each use.
class Pattern {
public:
    Pattern(QString source, PatternUse use);

    /// True if Java would refuse it too, unlike a pattern that is merely not supported.
    bool isMalformed() const;

    /// For PatternUse::WholeText.
    Result<bool> matches(const QString& text, StepBudget& budget) const;

    /// For PatternUse::Search. In the replacement `$1` and `${name}` are groups, and `\` quotes.
    Result<QString> replace(const QString& text, QStringView replacement, Occurrences which,
                            StepBudget& budget) const;
    /// For PatternUse::Search. As in Java, a limit of 0 drops empty parts at the end.
    Result<QStringList> split(const QString& text, int limit, StepBudget& budget) const;

private:
    Result<QRegularExpressionMatch> matchFrom(const QString& text, qsizetype offset,
                                              StepBudget& budget) const;
    Result<QRegularExpressionMatch> matchAfter(const QString& text, const QRegularExpressionMatch& previous,
                                               StepBudget& budget) const;

    QString m_source;
    /// As from toPcre, and wrapped for its use.
    Result<std::optional<QString>> m_pcre;
    QRegularExpression m_quick;
};

} // namespace hexlens::expr
