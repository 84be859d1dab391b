#include "core/gamepack/model/entry.h"

namespace hexlens::pack {

Entry::Entry(const QJsonValue& json, QString place, Findings& findings)
    : JsonFields(json.toObject(), Texts::Tidied), m_place(std::move(place)), m_findings(&findings)
{
    if (!json.isObject())
        refuse({}, Tr::tr("give an object, in braces."));
}

QString Entry::placeOf(const QString& key) const
{
    return m_place.isEmpty() || key.isEmpty() ? m_place + key : m_place + u'.' + key;
}

void Entry::finish()
{
    refuseUnasked();
    for (const Fault& fault : faults()) {
        const QString place = fault.kind == Fault::Kind::Missing ? m_place : placeOf(fault.key);
        m_findings->faults.append(Error{fault.message}.in(place).message);
    }
}

int Entry::smallNumber(const char* key)
{
    constexpr int largest = 1000;
    const int given = wholeNumber(key);
    if (std::abs(given) <= largest)
        return given;
    refuse(keyText(key), Tr::tr("give a whole number from -1000 to 1000."));
    return 0;
}

QString Entry::cite()
{
    if (value("cite").isDouble())
        refuse(u"cite"_s,
               Tr::tr("put the citation in quotes, since the number 7.10 cannot be told from 7.1."));
    const QString citation = text("cite");
    if (!citation.isEmpty())
        m_findings->citations.append({m_place, citation});
    return citation;
}

Formula Entry::formula(const char* key, const QString& fallback)
{
    if (!has(key))
        return Formula::read(fallback).value_or(Formula());
    const auto given = linked<Formula>(value(key), keyText(key));
    if (given.isSet() && !given.isExpression() && !parseNumber(given.source()))
        refuse(keyText(key),
               Tr::tr("give a number, or an expression in braces such as {%1}.").arg(given.source()));
    return given;
}

} // namespace hexlens::pack
