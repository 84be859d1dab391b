#include "core/pack/model/entry.h"

#include "core/base/near_matches.h"

namespace hexlens::pack {

namespace {

/// Names are compared all over the pack, so they are brought to one form here.
QString tidyText(const QJsonValue& json)
{
    return json.toVariant().toString().simplified().normalized(QString::NormalizationForm_C);
}

} // namespace

Entry::Entry(const QJsonValue& json, QString place, Findings& findings)
    : m_json(json.toObject()), m_place(std::move(place)), m_findings(&findings)
{
    if (!json.isObject())
        refuse({}, Tr::tr("give an object, in braces."));
}

QString Entry::placeOf(const QString& key) const
{
    return m_place.isEmpty() || key.isEmpty() ? m_place + key : m_place + u'.' + key;
}

QJsonValue Entry::value(const char* key)
{
    if (!m_asked.contains(QLatin1StringView(key)))
        m_asked.append(keyText(key));
    return m_json.value(QLatin1StringView(key));
}

bool Entry::has(const char* key)
{
    const QJsonValue json = value(key);
    return !json.isUndefined() && !json.isNull();
}

void Entry::require(std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (!has(key) || (value(key).isString() && value(key).toString().trimmed().isEmpty()))
            refuse({}, Tr::tr("\"%1\" is missing.").arg(keyText(key)));
    }
}

void Entry::refuse(const QString& key, const QString& cause)
{
    m_findings->faults.append(Error{cause}.in(placeOf(key)).message);
}

void Entry::finish()
{
    for (const QString& key : m_json.keys()) {
        if (m_asked.contains(key) || key == "comment"_L1)
            continue;
        const QString hint = didYouMean(key, m_asked);
        refuse(key, Tr::tr("there is no such field.")
                        + (hint.isEmpty() ? u' ' + Tr::tr("The fields are: %1.").arg(m_asked.join(", "_L1))
                                          : hint));
    }
}

QString Entry::text(const char* key)
{
    const QJsonValue json = value(key);
    if (has(key) && !json.isString() && !json.isDouble())
        refuse(keyText(key), Tr::tr("give a text."));
    return tidyText(json);
}

QStringList Entry::texts(const char* key)
{
    return has(key) ? textsOf(value(key), keyText(key)) : QStringList();
}

QStringList Entry::textsOf(const QJsonValue& json, const QString& key)
{
    QStringList all;
    for (const QJsonValueRef item : json.isArray() ? json.toArray() : QJsonArray{json}) {
        if (!item.isString() && !item.isDouble())
            refuse(key, Tr::tr("give a list of texts."));
        all.append(tidyText(item));
    }
    return all;
}

double Entry::number(const char* key, double fallback)
{
    const std::optional<double> parsed = parseNumber(value(key).toVariant().toString());
    if (has(key) && !parsed)
        refuse(keyText(key), Tr::tr("give a number."));
    return parsed.value_or(fallback);
}

int Entry::wholeNumber(const char* key)
{
    const double parsed = number(key);
    if (parsed == std::floor(parsed) && std::abs(parsed) <= 1000)
        return static_cast<int>(parsed);
    refuse(keyText(key), Tr::tr("give a whole number from -1000 to 1000."));
    return 0;
}

bool Entry::flag(const char* key, bool fallback)
{
    if (has(key) && !value(key).isBool())
        refuse(keyText(key), Tr::tr("give true or false, without quotes."));
    return value(key).toBool(fallback);
}

qsizetype Entry::choice(const char* key, const QStringList& words)
{
    const qsizetype index = has(key) ? words.indexOf(folded(text(key))) : 0;
    if (index < 0)
        refuse(keyText(key), Tr::tr("give one of: %1.").arg(words.join(", "_L1)));
    return std::max<qsizetype>(index, 0);
}

QJsonObject Entry::object(const char* key)
{
    if (has(key) && !value(key).isObject())
        refuse(keyText(key), Tr::tr("give an object, in braces."));
    return value(key).toObject();
}

QJsonArray Entry::array(const char* key)
{
    if (has(key) && !value(key).isArray())
        refuse(keyText(key), Tr::tr("give a list, in square brackets."));
    return value(key).toArray();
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
