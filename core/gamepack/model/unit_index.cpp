#include "core/gamepack/model/unit_index.h"

#include <algorithm>

namespace hexlens::pack {

QStringList identityProperties()
{
    return {u"gpid"_s, u"name"_s, u"image"_s};
}

UnitIndex::UnitIndex(const QList<UnitEntry>& entries)
{
    QStringList identities = identityProperties();
    // A rating of such a name would change the value from one entry to the next.
    for (const UnitEntry& entry : entries)
        identities.removeIf([&](const QString& name) { return entry.ratings.contains(name); });
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QMap<QString, QStringList>& wanted = entries[i].where.values();
        const auto identity =
            std::ranges::find_if(identities, [&](const QString& name) { return wanted.contains(name); });
        if (identity == identities.end()) {
            m_others.append(i);
            continue;
        }
        for (const QString& value : wanted.value(*identity))
            m_byIdentity[*identity].insert(value.toCaseFolded(), i);
    }
}

QList<qsizetype> UnitIndex::candidatesFor(const Scope& piece) const
{
    QList<qsizetype> candidates = m_others;
    for (const auto& [name, byValue] : m_byIdentity.asKeyValueRange()) {
        const QString value = piece.property(name).value_or(std::nullopt).value_or(QString());
        candidates += byValue.values(value.trimmed().toCaseFolded());
    }
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());
    return candidates;
}

} // namespace hexlens::pack
