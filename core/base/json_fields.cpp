#include "core/base/json_fields.h"

#include "core/base/near_matches.h"
#include "core/base/typed_text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hexlens {

QJsonValue JsonFields::value(const char* key)
{
    if (!m_asked.contains(QLatin1StringView(key)))
        m_asked.append(keyText(key));
    return m_json.value(QLatin1StringView(key));
}

bool JsonFields::has(const char* key)
{
    const QJsonValue json = value(key);
    return !json.isUndefined() && !json.isNull();
}

void JsonFields::require(std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (!has(key) || (value(key).isString() && value(key).toString().trimmed().isEmpty()))
            refuseAsMissing(key);
    }
}

QString JsonFields::neededText(const char* key)
{
    if (!has(key))
        refuseAsMissing(key);
    return text(key);
}

QString JsonFields::textOf(const QJsonValue& json, const QString& key)
{
    if (json.isArray() || json.isObject() || json.isNull())
        refuse(key, Tr::tr("\"%1\" must be text or a number.").arg(key));
    const QString typed = json.toVariant().toString();
    return m_texts == Texts::Tidied ? typed.simplified().normalized(QString::NormalizationForm_C) : typed;
}

QStringList JsonFields::textsOf(const QJsonValue& json, const QString& key)
{
    QStringList all;
    for (const QJsonValueRef item : json.isArray() ? json.toArray() : QJsonArray{json}) {
        if (item.isArray() || item.isObject() || item.isNull())
            refuse(key, Tr::tr("\"%1\" must be a list of texts.").arg(key));
        else
            all.append(textOf(item, key));
    }
    return all;
}

std::optional<double> JsonFields::numberIn(const char* key)
{
    const QJsonValue json = value(key);
    if (!json.isDouble())
        return parseNumber(json.toString());
    if (std::abs(json.toDouble()) > std::numeric_limits<int>::max())
        return std::nullopt;
    return json.toDouble();
}

double JsonFields::number(const char* key, double fallback)
{
    const std::optional<double> given = numberIn(key);
    if (has(key) && !given)
        refuse(keyText(key), Tr::tr("\"%1\" must be a number.").arg(keyText(key)));
    return given.value_or(fallback);
}

int JsonFields::wholeNumber(const char* key, int fallback)
{
    if (const std::optional<double> given = numberIn(key); given && *given == std::floor(*given))
        return static_cast<int>(*given);
    if (has(key))
        refuse(keyText(key), Tr::tr("\"%1\" must be a whole number.").arg(keyText(key)));
    return fallback;
}

bool JsonFields::flag(const char* key, bool fallback)
{
    const QString word = folded(value(key).toVariant().toString());
    if (word == "true"_L1 || word == "false"_L1)
        return word == "true"_L1;
    if (has(key))
        refuse(keyText(key), Tr::tr("\"%1\" must be true or false.").arg(keyText(key)));
    return fallback;
}

qsizetype JsonFields::choice(const char* key, const QStringList& words)
{
    if (!has(key))
        return 0;
    const QString word = folded(text(key));
    if (words.contains(word))
        return words.indexOf(word);
    refuse(keyText(key), Tr::tr("\"%1\" must be one of: %2.").arg(keyText(key), words.join(", "_L1))
                             + didYouMean(word, words));
    return 0;
}

QJsonObject JsonFields::object(const char* key)
{
    if (has(key) && !value(key).isObject())
        refuse(keyText(key), Tr::tr("\"%1\" must be an object, in braces.").arg(keyText(key)));
    return value(key).toObject();
}

QJsonArray JsonFields::array(const char* key)
{
    if (has(key) && !value(key).isArray())
        refuse(keyText(key), Tr::tr("\"%1\" must be a list, in square brackets.").arg(keyText(key)));
    return value(key).toArray();
}

void JsonFields::refuse(const QString& key, const QString& message)
{
    m_faults.append({Fault::Kind::Wrong, key, message});
}

void JsonFields::refuseAsMissing(const char* key, const QString& hint)
{
    const QString message = hint.isEmpty() ? Tr::tr("\"%1\" is missing.").arg(keyText(key))
                                           : Tr::tr("\"%1\" is missing: %2").arg(keyText(key), hint);
    m_faults.append({Fault::Kind::Missing, keyText(key), message});
}

void JsonFields::refuseUnasked()
{
    for (const QString& key : m_json.keys()) {
        if (m_asked.contains(key) || key == "comment"_L1)
            continue;
        QString hint = didYouMean(key, m_asked);
        if (hint.isEmpty() && !m_asked.isEmpty())
            hint = u' ' + Tr::tr("The fields are: %1.").arg(m_asked.join(", "_L1));
        m_faults.append({Fault::Kind::Unknown, key, Tr::tr("There is no field \"%1\".").arg(key) + hint});
    }
}

Result<void> JsonFields::check()
{
    refuseUnasked();
    if (m_faults.isEmpty())
        return {};
    // A misspelt field explains a missing one. A wrong value can end the reading before all were asked for.
    if (std::ranges::count(m_faults, Fault::Kind::Unknown, &Fault::kind) > 0)
        return fail(std::ranges::min(m_faults, {}, &Fault::kind).message);
    return fail(std::ranges::max(m_faults, {}, &Fault::kind).message);
}

} // namespace hexlens
