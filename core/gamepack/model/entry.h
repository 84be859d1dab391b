#pragma once

#include "core/base/json_fields.h"
#include "core/gamepack/model/pack.h"

namespace hexlens::pack {

/// What reading a pack has found so far.
struct Findings {
    QStringList faults;
    QList<Link> properties;
    QList<Link> citations;
};

/// Reads one JSON object of a pack. A fault is noted and reading goes on, so that all are told at once.
class Entry : public JsonFields {
public:
    Entry(const QJsonValue& json, QString place, Findings& findings);

    /// Refuses the fields that nobody has asked for, and adds all faults to the findings.
    void finish();

    /// A shift, a modifier or a range.
    int smallNumber(const char* key);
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
    auto part(const QJsonValue& json, const QString& key, Read read)
    {
        return readWhole(json, placeOf(key), read);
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
    QString placeOf(const QString& key) const;
    template <typename Read>
    auto readWhole(const QJsonValue& json, const QString& place, Read read)
    {
        Entry entry(json, place, *m_findings);
        auto result = read(entry);
        entry.finish();
        return result;
    }

    QString m_place;
    Findings* m_findings;
};

} // namespace hexlens::pack
