#include "app/mcp/tools.h"

#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/model/lists.h"

#include <QJsonArray>

namespace hexlens {
namespace {

QJsonObject schemaOf(const Parameter& parameter)
{
    const auto ofType = [](QLatin1StringView name) { return QJsonObject{{"type"_L1, name}}; };
    const auto listOf = [](const QJsonObject& item) {
        return QJsonObject{{"type"_L1, "array"_L1}, {"items"_L1, item}};
    };
    const auto anyOf = [](const QJsonArray& kinds) { return QJsonObject{{"anyOf"_L1, kinds}}; };
    using enum Parameter::Type;
    switch (parameter.type) {
    case Number: return ofType("number"_L1);
    case WholeNumber:
    case Step: return ofType("integer"_L1);
    case Flag: return ofType("boolean"_L1);
    case Texts:
    case Repeated: return listOf(ofType("string"_L1));
    case Orders: return listOf(ofType("object"_L1));
    case Json:
        return anyOf({listOf(anyOf({ofType("object"_L1), ofType("string"_L1)})), ofType("object"_L1),
                      ofType("boolean"_L1)});
    case Text:
    case Files:
    case Words: break;
    }
    QJsonObject schema = ofType("string"_L1);
    if (!parameter.choices.isEmpty())
        schema.insert("enum"_L1, QJsonArray::fromStringList(parameter.choices));
    return schema;
}

QJsonObject textContent(const QString& text)
{
    return {{"type"_L1, "text"_L1}, {"text"_L1, text}};
}

QString pageOf(const QString& text, qsizetype offset)
{
    constexpr qsizetype pageLength = 16'000;
    const qsizetype start = std::clamp<qsizetype>(offset, 0, text.size());
    if (text.size() - start <= pageLength)
        return text.sliced(start);
    const qsizetype lineEnd = text.lastIndexOf(u'\n', start + pageLength) + 1;
    const qsizetype end = lineEnd > start + pageLength / 2 ? lineEnd : start + pageLength;
    return text.sliced(start, end - start)
           + u"… (%1 characters in all; go on with offset %2)"_s.arg(text.size()).arg(end);
}

/// The agent learns nothing of where its folder lies.
QJsonValue withRelativePaths(const QJsonValue& json, const ConfinedFolder& folder)
{
    if (json.isString())
        return folder.relative(json.toString());
    if (json.isArray()) {
        QJsonArray items = json.toArray();
        for (QJsonValueRef item : items)
            item = withRelativePaths(item, folder);
        return items;
    }
    if (!json.isObject())
        return json;
    QJsonObject fields = json.toObject();
    for (QJsonValueRef field : fields)
        field = withRelativePaths(field, folder);
    return fields;
}

/// What a call has told besides its answer.
struct Told {
    QStringList damage;
    QStringList warnings;

    explicit Told(const QList<Notice>& notices)
    {
        constexpr qsizetype mostWarnings = 20;
        for (const Notice& notice : notices)
            (notice.kind == Notice::Kind::Damage ? damage : warnings).append(notice.text);
        warnings = pack::atMost(mostWarnings, warnings);
    }

    /// Damage comes first, since it puts the whole answer in doubt.
    QString around(const QString& text) const
    {
        QStringList lines = damage + QStringList{text};
        for (const QString& warning : warnings)
            lines.append("Warning: "_L1 + warning);
        return lines.join(u'\n');
    }

    QJsonObject addedTo(QJsonObject json) const
    {
        if (!damage.isEmpty())
            json.insert("damage"_L1, damage.join(u'\n'));
        if (!warnings.isEmpty())
            json.insert("notices"_L1, QJsonArray::fromStringList(warnings));
        return json;
    }
};

QJsonObject jsonOf(const Answer& answer, const ToolForm& form)
{
    if (!answer.json.isEmpty())
        return form.reshape ? form.reshape(answer.json) : answer.json;
    QJsonArray rows;
    std::ranges::copy(answer.rows, std::back_inserter(rows));
    return {{form.rowsField, rows}};
}

} // namespace

QJsonObject Tool::listing() const
{
    QJsonObject properties;
    QJsonArray required;
    for (const Parameter& parameter : parameters) {
        QJsonObject schema = schemaOf(parameter);
        schema.insert("description"_L1, parameter.description);
        properties.insert(QLatin1StringView(parameter.name), schema);
        if (parameter.isRequired)
            required.append(QLatin1StringView(parameter.name));
    }
    QJsonObject schema{
        {"type"_L1, "object"_L1}, {"properties"_L1, properties}, {"additionalProperties"_L1, false}};
    if (!required.isEmpty())
        schema.insert("required"_L1, required);
    return {{"name"_L1, name},
            {"description"_L1, form.description.isEmpty() ? operation.summary + u'.' : form.description},
            {"inputSchema"_L1, schema},
            {"annotations"_L1,
             QJsonObject{{"readOnlyHint"_L1, operation.effect == Operation::Effect::Reads},
                         {"destructiveHint"_L1, operation.effect == Operation::Effect::Replaces},
                         {"openWorldHint"_L1, false}}}};
}

QJsonObject Tool::call(AgentContext& context, QJsonObject given) const
{
    // Models fill the arguments that they do not need with empty texts.
    for (const Parameter& parameter : parameters) {
        if (const QLatin1StringView key(parameter.name); given.value(key) == ""_L1)
            given.remove(key);
    }
    const Result<Arguments> arguments = Arguments::read(given, parameters);
    const Result<Answer> answer = withinMemory(name, [&]() -> Result<Answer> {
        TRY(arguments);
        Call toolCall(context, *arguments, operation.defaultStep);
        return operation.run(toolCall);
    });
    const Told told(context.takeNotices());
    const ConfinedFolder& folder = context.folder();
    if (!answer)
        return toolError(folder.relative(told.around(answer.error().message)));
    if (arguments->flag("json")) {
        const QJsonValue json = withRelativePaths(told.addedTo(jsonOf(*answer, form)), folder);
        return {{"content"_L1, QJsonArray{textContent(pack::compactJson(json))}},
                {"structuredContent"_L1, json},
                {"isError"_L1, !answer->failure.isEmpty()}};
    }
    const QString text = form.isPaged ? pageOf(answer->text, arguments->wholeNumber("offset")) : answer->text;
    QJsonArray content{textContent(folder.relative(told.around(text)))};
    if (!answer->file.isEmpty())
        content.append(QJsonObject{{"type"_L1, "image"_L1},
                                   {"mimeType"_L1, answer->fileType},
                                   {"data"_L1, QString::fromLatin1(answer->file.toBase64())}});
    return {{"content"_L1, content}, {"isError"_L1, !answer->failure.isEmpty()}};
}

QJsonObject toolError(const QString& message)
{
    return {{"content"_L1, QJsonArray{textContent(message)}}, {"isError"_L1, true}};
}

QList<Tool> allTools()
{
    const Untranslated english; // many are also verbs, whose help is translated
    QList<Tool> tools;
    for (const Operation& operation : allOperations()) {
        if (!operation.tool)
            continue;
        const ToolForm& form = *operation.tool;
        QList<Parameter> parameters = operation.parameters;
        parameters.removeIf(
            [](const Parameter& parameter) { return parameter.offer == Parameter::Offer::ToVerb; });
        for (Parameter& parameter : parameters) {
            if (!parameter.toolDescription.isEmpty())
                parameter.description = parameter.toolDescription;
        }
        if (form.isPaged)
            parameters.append(
                {"offset", Parameter::Type::WholeNumber, u"Where to go on in a long answer."_s});
        tools.append({form.name.isEmpty() ? operation.name : form.name, form, operation, parameters});
    }
    return tools;
}

} // namespace hexlens
