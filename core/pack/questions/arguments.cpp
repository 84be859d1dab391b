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

std::optional<QJsonValue> asTexts(const QJsonValue& json)
{
    QJsonArray texts;
    for (const QJsonValueRef item :
         json.isArray() ? json.toArray()
                        : QJsonArray::fromStringList(json.toVariant().toString().split(u','))) {
        if (!isScalar(item) || json.isObject())
            return std::nullopt;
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

std::optional<QJsonValue> fitted(const QJsonValue& json, const Parameter& parameter)
{
    const auto onlyIf = [](bool fits, const QJsonValue& value) {
        return fits ? std::optional(value) : std::nullopt;
    };
    const QString text = json.toVariant().toString();
    const std::optional<double> number = parseNumber(text);
    switch (parameter.type) {
    case Type::Text:
        return parameter.choices.isEmpty() ? onlyIf(isScalar(json), text)
                                           : onlyIf(parameter.choices.contains(folded(text)), folded(text));
    case Type::Number: return onlyIf(number.has_value(), number.value_or(0));
    case Type::WholeNumber: return onlyIf(number && *number == std::floor(*number), number.value_or(0));
    case Type::Flag: return onlyIf(text == "true"_L1 || text == "false"_L1, text == "true"_L1);
    case Type::Texts: return asTexts(unquoted(json).isArray() ? unquoted(json) : json);
    case Type::Orders: return onlyIf(unquoted(json).isArray(), unquoted(json));
    case Type::Json: break;
    }
    return unquoted(json);
}

QString demandOf(const Parameter& parameter)
{
    const QLatin1StringView name(parameter.name);
    switch (parameter.type) {
    case Type::Number: return Tr::tr("\"%1\" must be a number.").arg(name);
    case Type::WholeNumber: return Tr::tr("\"%1\" must be a whole number.").arg(name);
    case Type::Flag: return Tr::tr("\"%1\" must be true or false.").arg(name);
    case Type::Texts: return Tr::tr("\"%1\" must be a list of texts.").arg(name);
    case Type::Orders: return Tr::tr("\"%1\" must be a list of orders.").arg(name);
    case Type::Text:
    case Type::Json: break;
    }
    return parameter.choices.isEmpty()
               ? Tr::tr("\"%1\" must be a text.").arg(name)
               : Tr::tr("\"%1\" must be one of %2.").arg(name, parameter.choices.join(", "_L1));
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
                        + (names.isEmpty() ? Tr::tr("No arguments are taken.")
                                           : Tr::tr("The arguments are: %1.").arg(names.join(", "_L1))));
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
        const std::optional<QJsonValue> value = fitted(given, parameter);
        if (!value)
            return fail(demandOf(parameter));
        arguments.m_json.insert(name, *value);
    }
    return arguments;
}

} // namespace hexlens::pack
