#pragma once

#include "core/gamepack/model/pack_folder.h"
#include "core/gamepack/rules/rule.h"

namespace hexlens::pack {

/// A rule as it now stands.
struct Ruling {
    Rule rule;
    /// What an erratum overrides, latest first. It is kept, since many errata change only a few words.
    QList<Rule> overridden{};

    QString toText() const;
    QJsonObject toJson() const;
};

/// All the books of a pack, with their errata applied.
class Rulebooks {
public:
    Rulebooks() = default;
    /// Errata apply in the order given.
    explicit Rulebooks(const QList<Rule>& rules);
    /// The files in `rules`, and then those in `rules/errata` in the order of their names.
    static Result<Rulebooks> load(const PackFolder& folder);

    const QList<Ruling>& all() const { return m_all; }
    /// By number with its subrules, by page (`p. 5`) or by heading. A book's name may stand in front.
    Result<QList<Ruling>> find(const QString& reference) const;
    /// The best matches first. A rule's number finds that rule and those that mention it.
    QList<Ruling> search(const QString& words, qsizetype most) const;

private:
    QList<Ruling> m_all;
};

/// The part of a rule around the first of the words.
QString excerptOf(const Rule& rule, const QString& words);

struct NewRulebook {
    QString name; ///< of its file, which tells the format
    QByteArray content;
    QString title{}; ///< in citations; empty for the file's name
    bool isErrata = false;
};

/// Keeps the book's text in the pack, in place of a book of the same title. Returns what to tell the user.
Result<QString> addRulebook(const PackFolder& folder, const NewRulebook& book);

} // namespace hexlens::pack
