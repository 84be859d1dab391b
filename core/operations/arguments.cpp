#include "core/operations/arguments.h"

#include "core/base/json_fields.h"
#include "core/gamepack/model/json_text.h"

namespace hexlens {
namespace {

using Type = Parameter::Type;

/// Some models send a list or an object as a string that holds it.
QJsonValue unquoted(const QJsonValue& json)
{
    const Result<QJsonObject> inner = pack::parseJsonObject(u"{\"value\": %1}"_s.arg(json.toString()));
    return inner && inner->size() == 1 ? inner->value("value"_L1) : json;
}

QJsonValue asStructured(const QJsonValue& json, Type type)
{
    if (!json.isString())
        return json;
    if (type == Type::Orders || type == Type::Json || (type == Type::Texts && unquoted(json).isArray()))
        return unquoted(json);
    return type == Type::Texts ? QJsonArray::fromStringList(json.toString().split(u',')) : json;
}

QJsonValue fitted(JsonFields& fields, const Parameter& parameter)
{
    const char* name = parameter.name;
    switch (parameter.type) {
    case Type::Text:
        if (!parameter.choices.isEmpty())
            return parameter.choices[fields.choice(name, parameter.choices)];
        [[fallthrough]];
    case Type::Words:
    case Type::Step: return fields.text(name);
    case Type::Number: return fields.number(name);
    case Type::WholeNumber: return fields.wholeNumber(name);
    case Type::Flag: return fields.flag(name);
    case Type::Texts: {
        QStringList texts = fields.texts(name);
        for (QString& text : texts)
            text = text.trimmed();
        texts.removeAll(QString());
        return QJsonArray::fromStringList(texts);
    }
    case Type::Repeated:
    case Type::Files: return QJsonArray::fromStringList(fields.texts(name));
    case Type::Orders: return fields.array(name);
    case Type::Json: break;
    }
    return fields.value(name);
}

} // namespace

Parameter Parameter::only(Offer to) const
{
    Parameter changed = *this;
    changed.offer = to;
    return changed;
}

Parameter Parameter::required() const
{
    Parameter changed = *this;
    changed.isRequired = true;
    return changed;
}

Parameter Parameter::toldToTools(const QString& words) const
{
    Parameter changed = *this;
    changed.toolDescription = words;
    return changed;
}

Parameter flagParameter(const char* name, const QString& description)
{
    return {name, Type::Flag, description};
}

Parameter textParameter(const char* name, const QString& description, const QString& valueName)
{
    return {.name = name, .type = Type::Text, .description = description, .valueName = valueName};
}

Result<Arguments> Arguments::read(QJsonObject json, const QList<Parameter>& parameters)
{
    for (const Parameter& parameter : parameters) {
        if (const QLatin1StringView name(parameter.name); json.contains(name))
            json.insert(name, asStructured(json.value(name), parameter.type));
    }
    JsonFields fields(std::move(json));
    Arguments arguments;
    for (const Parameter& parameter : parameters) {
        if (fields.has(parameter.name))
            arguments.m_json.insert(QLatin1StringView(parameter.name), fitted(fields, parameter));
        else if (parameter.isRequired)
            fields.refuseAsMissing(parameter.name, parameter.description);
    }
    TRY(fields.check());
    return arguments;
}

} // namespace hexlens
