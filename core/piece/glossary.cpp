#include "core/piece/glossary.h"

#include <QStringList>

#include <algorithm>

namespace hexlens {

void Glossary::add(Topic topic, const QString& original, const QString& translated)
{
    QHash<QString, QString>& texts = m_texts.at(qToUnderlying(topic));
    if (!original.isEmpty() && !translated.trimmed().isEmpty() && !texts.contains(original))
        texts.insert(original, translated);
}

bool Glossary::isEmpty() const
{
    return std::ranges::all_of(m_texts, &QHash<QString, QString>::isEmpty);
}

QString Glossary::any(const QString& text) const
{
    for (const QHash<QString, QString>& texts : m_texts) {
        if (const auto found = texts.constFind(text); found != texts.cend())
            return *found;
    }
    return text;
}

QString Glossary::originalPlace(const QString& shown) const
{
    const QString wanted = shown.simplified();
    QStringList originals;
    for (const auto& [original, translated] : m_texts.at(qToUnderlying(Topic::Place)).asKeyValueRange()) {
        if (translated.simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            originals.append(original);
    }
    originals.sort(); // the order of a hash differs from run to run
    return originals.value(0, shown);
}

} // namespace hexlens
