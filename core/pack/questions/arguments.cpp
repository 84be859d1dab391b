#include "core/pack/questions/arguments.h"

#include "core/base/near_matches.h"
#include "core/pack/model/formula.h"
#include "core/pack/model/json_text.h"

#include <QJsonArray>

namespace hexlens::pack {
namespace {

using Type = Parameter::Type;

bool isScalar(const QJsonValue& json)
{
    return json.isString() || json.isDouble();
}

Result<QJsonValue> asTexts(const QJsonValue& json)
{
    QJsonArray texts;
    for (const QJsonValueRef item :
         json.isArray() ? json.toArray()
                        : QJsonArray::fromStringList(json.toVariant().toString().split(u','))) {
        if (!isScalar(item) || json.isObject())
            return fail(Tr::tr("a list of texts"));
        if (const QString text = item.toVariant().toString().trimmed(); !text.isEmpty())
            texts.append(text);
    }
    return texts;
}

/// JSON that was sent as a string is taken for what it holds.
QJsonValue unquoted(const QJsonValue& json)
{
    const Result<QJsonObject> inner = parseJsonObject(u"{\"value\": %1}"_s.arg(json.toString()));
    return inner && inner->size() == 1 ? inner->value("value"_L1) : json;
}

/// An error says what is wanted.
Result<QJsonValue> fitted(const QJsonValue& json, const Parameter& parameter)
{
    const QString text = json.toVariant().toString();
    const std::optional<double> number = parseNumber(text);
    switch (parameter.type) {
    case Type::Text:
        if (parameter.choices.isEmpty())
            return isScalar(json) ? Result<QJsonValue>(text) : fail(Tr::tr("a text"));
        return parameter.choices.contains(folded(text))
                   ? Result<QJsonValue>(folded(text))
                   : fail(Tr::tr("one of %1").arg(parameter.choices.join(", "_L1)));
    case Type::Number: return number ? Result<QJsonValue>(*number) : fail(Tr::tr("a number"));
    case Type::WholeNumber:
        return number && *number == std::floor(*number) ? Result<QJsonValue>(*number)
                                                        : fail(Tr::tr("a whole number"));
    case Type::Flag:
        return text == "true"_L1 || text == "false"_L1 ? Result<QJsonValue>(text == "true"_L1)
                                                       : fail(Tr::tr("true or false"));
    case Type::Texts: return asTexts(unquoted(json).isArray() ? unquoted(json) : json);
    case Type::Orders:
        return unquoted(json).isArray() ? Result<QJsonValue>(unquoted(json))
                                        : fail(Tr::tr("a list of orders"));
    case Type::Json: return unquoted(json);
    }
    Q_UNREACHABLE();
}

} // namespace

QJsonObject Parameter::schema() const
{
    constexpr std::array typeNames{"string"_L1,  "number"_L1, "integer"_L1,
                                   "boolean"_L1, "array"_L1,  "array"_L1};
    const auto ofType = [](QLatin1StringView typeName) { return QJsonObject{{"type"_L1, typeName}}; };
    QJsonObject json{{"description"_L1, description}};
    if (type == Type::Json) {
        QJsonObject list = ofType("array"_L1);
        list.insert("items"_L1,
                    QJsonObject{{"anyOf"_L1, QJsonArray{ofType("object"_L1), ofType("string"_L1)}}});
        json.insert("anyOf"_L1, QJsonArray{list, ofType("object"_L1), ofType("boolean"_L1)});
    } else {
        json.insert("type"_L1, typeNames.at(qToUnderlying(type)));
    }
    if (type == Type::Texts || type == Type::Orders)
        json.insert("items"_L1, ofType(type == Type::Texts ? "string"_L1 : "object"_L1));
    if (!choices.isEmpty())
        json.insert("enum"_L1, QJsonArray::fromStringList(choices));
    return json;
}

Result<Arguments> Arguments::read(const QJsonObject& json, const QList<Parameter>& parameters)
{
    QStringList names;
    for (const Parameter& parameter : parameters)
        names.append(QLatin1StringView(parameter.name));
    for (const QString& key : json.keys()) {
        if (!names.contains(key))
            return fail(Tr::tr("There is no argument \"%1\".").arg(key) + didYouMean(key, names) + u' '
                        + Tr::tr("The arguments are: %1.")
                              .arg(names.isEmpty() ? Tr::tr("none") : names.join(", "_L1)));
    }
    Arguments arguments;
    for (const Parameter& parameter : parameters) {
        const QLatin1StringView name(parameter.name);
        const QJsonValue given = json[name];
        if (given.isUndefined() || given.isNull() || given == ""_L1) {
            if (parameter.isRequired)
                return fail(Tr::tr("\"%1\" is missing: %2").arg(name, parameter.description));
            continue;
        }
        const Result<QJsonValue> value = fitted(given, parameter);
        if (!value)
            return fail(Tr::tr("\"%1\" must be %2.").arg(name, value.error().message));
        arguments.m_json.insert(name, *value);
    }
    return arguments;
}

} // namespace hexlens::pack
