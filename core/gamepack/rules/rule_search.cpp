#include "core/gamepack/rules/rulebooks.h"

#include <QRegularExpression>

// Ranks rules by BM25, with words matched by their stems.
namespace hexlens::pack {
namespace {

QString stemOf(QString word)
{
    for (const QLatin1StringView ending :
         {"ments"_L1, "ment"_L1, "ing"_L1, "ies"_L1, "ed"_L1, "es"_L1, "s"_L1, "e"_L1, "y"_L1}) {
        if (word.endsWith(ending) && word.size() - ending.size() >= 3)
            return word.chopped(ending.size());
    }
    return word;
}

QList<QRegularExpression> searchTerms(const QString& words)
{
    static const QRegularExpression word(uR"([\p{L}\p{N}]+(?:\.\d+)*)"_s);
    static const QStringList common =
        u"a an and are can do does for how i in is it of on or the to what when"_s.split(u' ');
    QStringList terms;
    for (const QRegularExpressionMatch& match : word.globalMatch(words.toLower()))
        terms.append(match.captured());
    const auto isCommon = [](const QString& term) { return common.contains(term); };
    if (!std::ranges::all_of(terms, isCommon))
        terms.removeIf(isCommon);
    terms.removeDuplicates();
    QList<QRegularExpression> patterns;
    for (const QString& term : std::as_const(terms)) {
        const bool isWhole = term.back().isDigit() || term.size() < 3;
        patterns.emplace_back(uR"((?<![\p{L}\p{N}]))"_s + QRegularExpression::escape(stemOf(term))
                                  + (isWhole ? uR"(\b)"_s : QString()),
                              QRegularExpression::CaseInsensitiveOption);
    }
    return patterns;
}

/// With the words that an erratum replaced, by which people still know the rule.
QString searchedText(const Ruling& ruling)
{
    return ruling.overridden.isEmpty() ? ruling.rule.text
                                       : ruling.rule.text + u'\n' + ruling.overridden.last().text;
}

} // namespace

QList<Ruling> Rulebooks::search(const QString& words, qsizetype most) const
{
    const auto ruleCount = static_cast<double>(m_all.size());
    double meanLength = 1;
    QList<std::pair<double, qsizetype>> scores;
    for (const Ruling& ruling : m_all) {
        meanLength += static_cast<double>(ruling.rule.text.size()) / ruleCount;
        const bool isNamed = !ruling.rule.number.isEmpty() && ruleKey(ruling.rule.number) == ruleKey(words);
        scores.emplace_back(isNamed ? 1000 : 0, scores.size());
    }
    for (const QRegularExpression& term : searchTerms(words)) {
        QList<double> counts;
        for (const Ruling& ruling : m_all) {
            const qsizetype count = searchedText(ruling).count(term);
            counts.append(
                static_cast<double>(count > 0 && ruling.rule.title().contains(term) ? count + 2 : count));
        }
        const double holders = ruleCount - static_cast<double>(counts.count(0.0));
        const double rarity = std::log(1 + (ruleCount - holders + 0.5) / (holders + 0.5));
        for (qsizetype i = 0; i < m_all.size(); ++i) {
            const double length = static_cast<double>(m_all[i].rule.text.size()) / meanLength;
            scores[i].first += rarity * counts[i] / (counts[i] + 0.6 + 0.6 * length);
        }
    }
    std::ranges::stable_sort(scores, std::greater(), &std::pair<double, qsizetype>::first);
    QList<Ruling> found;
    for (const auto& [score, index] : scores.mid(0, most)) {
        if (score > 0)
            found.append(m_all[index]);
    }
    return found;
}

QString excerptOf(const Rule& rule, const QString& words)
{
    constexpr qsizetype length = 280;
    const QString text = rule.text.simplified();
    qsizetype first = text.size();
    for (const QRegularExpression& term : searchTerms(words)) {
        if (const qsizetype at = text.indexOf(term); at >= 0)
            first = std::min(first, at);
    }
    if (first == text.size() || first < length * 2 / 3)
        return text.size() > length ? text.left(length) + u'…' : text;
    const qsizetype start = text.lastIndexOf(u' ', first - length / 3) + 1;
    return u"%1: …%2"_s.arg(rule.title(), text.mid(start, length))
           + (start + length < text.size() ? u"…"_s : QString());
}

} // namespace hexlens::pack
