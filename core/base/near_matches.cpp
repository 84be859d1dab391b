#include "core/base/near_matches.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace hexlens {
namespace {

qsizetype editDistance(QStringView a, QStringView b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == b[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QStringList nearMatches(const QString& name, const QStringList& candidates)
{
    constexpr qsizetype most = 5;
    const QString wanted = name.toCaseFolded();
    const qsizetype tolerance = std::max<qsizetype>(2, wanted.size() / 3);
    std::vector<std::pair<qsizetype, QString>> near;
    for (const QString& candidate : candidates) {
        const QString folded = candidate.toCaseFolded();
        const bool holdsIt = folded.contains(wanted);
        if (!holdsIt && std::abs(folded.size() - wanted.size()) > tolerance)
            continue;
        if (const qsizetype distance = editDistance(wanted, folded); holdsIt || distance <= tolerance)
            near.emplace_back(distance, candidate);
    }
    std::ranges::sort(near);
    QStringList matches;
    for (const auto& [distance, candidate] : near) {
        if (matches.size() < most && !matches.contains(candidate))
            matches.append(candidate);
    }
    return matches;
}

QString didYouMean(const QString& name, const QStringList& candidates)
{
    const QStringList matches = nearMatches(name, candidates);
    return matches.isEmpty() ? QString()
                             : u' ' + Tr::tr("Did you mean \"%1\"?").arg(matches.join("\", \""_L1));
}

} // namespace hexlens
