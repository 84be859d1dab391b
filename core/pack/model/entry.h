#pragma once

#include "core/pack/model/pack.h"

namespace hexlens::pack {

/// What reading a pack has found so far.
struct Findings {
    QStringList faults;
    QList<Link> properties;
    QList<Link> citations;
};

/// Reads one JSON object of a pack. A fault is noted and reading goes on, so that all are told at once.
class Entry {
public:
    Entry(const QJsonValue& json, QString place, Findings& findings);

    bool has(const char* key);
    QJsonValue value(const char* key);
    void require(std::initializer_list<const char*> keys);
    void refuse(const QString& key, const QString& cause);
    /// Refuses the fields that nobody has asked for. Any entry may have a `comment`.
    void finish();

    QString text(const char* key);
    QStringList texts(const char* key);
    QStringList textsOf(const QJsonValue& json, const QString& key);
    double number(const char* key, double fallback = 0);
    int wholeNumber(const char* key);
    bool flag(const char* key, bool fallback = false);
    /// The index of the field's word, or 0 without the field.
    qsizetype choice(const char* key, const QStringList& words);
    QJsonObject object(const char* key);
    QJsonArray array(const char* key);
    QString cite();

    Formula formula(const char* key, const QString& fallback);
    Selector selector(const char* key)
    {
        return has(key) ? linked<Selector>(value(key), keyText(key)) : Selector();
    }
    Cost cost(const char* key) { return has(key) ? linked<Cost>(value(key), keyText(key)) : Cost(); }
    /// A formula, selector or cost, whose properties are noted.
    template <typename Kind>
    Kind linked(const QJsonValue& json, const QString& key)
    {
        const Result<Kind> parsed = Kind::read(json);
        if (!parsed)
            refuse(key, parsed.error().message);
        for (const QString& name : parsed ? parsed->names() : QStringList())
            m_findings->properties.append({placeOf(key), name});
        return parsed.value_or(Kind());
    }

    template <typename Read>
    auto member(const char* key, Read read)
    {
        return readWhole(value(key), placeOf(keyText(key)), read);
    }
    template <typename Read>
    auto members(const char* key, Read read)
    {
        QList<std::invoke_result_t<Read, Entry&>> all;
        for (const QJsonValueRef item : array(key))
            all.append(readWhole(item, u"%1[%2]"_s.arg(placeOf(keyText(key))).arg(all.size()), read));
        return all;
    }

private:
    static QString keyText(const char* key) { return QString::fromLatin1(key); }
    QString placeOf(const QString& key) const;
    template <typename Read>
    auto readWhole(const QJsonValue& json, const QString& place, Read read)
    {
        Entry entry(json, place, *m_findings);
        auto result = read(entry);
        entry.finish();
        return result;
    }

    QJsonObject m_json;
    QString m_place;
    Findings* m_findings;
    QStringList m_asked;
};

} // namespace hexlens::pack
