#pragma once

#include <QJsonObject>
#include <QList>

namespace hexlens::pack {

/// A numbered rule, or what stands under a heading or on a page without a number.
struct Rule {
    QString book;
    QString number;
    QString text;      ///< from its first line, without the number
    int firstPage = 0; ///< 0 in a book without pages
    int lastPage = 0;
    bool isErratum = false;

    /// The start of its first line.
    QString title() const;
    /// Such as `rules 7.2, p. 5`. It is copied into packs and looked up again, so it is not translated.
    QString citation() const;
    /// Its text, or a part of it, after the citation. An erratum is marked as one.
    QString quoted(const QString& words) const;
    QJsonObject toJson() const;
};

/// Cuts the text of a book, as `RuleText` has it, into its rules.
QList<Rule> splitIntoRules(const QString& text, const QString& book, bool isErrata);

/// The same for all ways to write a number: `7`, `7.` and `7.0`; `a7.2` and `A7.2`.
QString ruleKey(const QString& number);

} // namespace hexlens::pack
