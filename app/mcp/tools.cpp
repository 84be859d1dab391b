#include "app/mcp/tools.h"

#include "app/mcp/pages.h"
#include "app/mcp/schemas.h"
#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/model/lists.h"

#include <QJsonArray>

namespace hexlens {
namespace {

QJsonObject textContent(const QString& text)
{
    return {{"type"_L1, "text"_L1}, {"text"_L1, text}};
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

QJsonObject resultOf(const LongAnswer& answer, qsizetype offset)
{
    QJsonObject structured;
    QString text;
    if (answer.pages.isEmpty()) {
        const TextPage page = pageOf(answer.text, offset);
        text = page.text;
        structured.insert("text"_L1, text);
        if (page.next)
            structured.insert("next_offset"_L1, *page.next);
    } else if (offset < 0 || offset >= answer.pages.size()) {
        return toolError(u"With \"json\", \"offset\" is the \"next_offset\" of the page before."_s);
    } else {
        structured = answer.pages[offset];
        text = pack::compactJson(structured);
    }
    return {{"content"_L1, QJsonArray{textContent(text)}},
            {"structuredContent"_L1, structured},
            {"isError"_L1, answer.isError}};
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
            {"outputSchema"_L1, outputSchemaOf(name)},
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
    const qsizetype offset = arguments ? arguments->wholeNumber("offset") : 0;
    given.remove("offset"_L1);
    LongAnswer whole{.call = {{name, given}}};
    if (offset != 0 && context.longAnswer().call == whole.call)
        return resultOf(context.longAnswer(), offset);
    if (offset != 0 && operation.effect != Operation::Effect::Reads)
        return toolError(
            u"Nothing was done. \"offset\" goes on in the last long answer, and needs the same other arguments."_s);
    const Result<Answer> answer = withinMemory(name, [&]() -> Result<Answer> {
        TRY(arguments);
        Call toolCall(context, *arguments, operation.defaultStep);
        return operation.run(toolCall);
    });
    const Told told(context.takeNotices());
    const ConfinedFolder& folder = context.folder();
    if (!answer)
        return toolError(folder.relative(told.around(answer.error().message)));
    whole.isError = !answer->failure.isEmpty();
    if (arguments->flag("json"))
        whole.pages = pagesOf(withRelativePaths(told.addedTo(jsonOf(*answer, form)), folder).toObject());
    else
        whole.text = folder.relative(told.around(answer->text));
    QJsonObject result = resultOf(whole, offset);
    if (!answer->file.isEmpty() && whole.pages.isEmpty())
        result.insert("content"_L1, result.value("content"_L1).toArray() << QJsonObject{
                                        {"type"_L1, "image"_L1},
                                        {"mimeType"_L1, answer->fileType},
                                        {"data"_L1, QString::fromLatin1(answer->file.toBase64())}});
    if (whole.pages.size() > 1 || whole.text.size() > longestAnswer)
        context.longAnswer() = whole;
    return result;
}

QJsonObject toolError(const QString& message)
{
    const QString text = message.size() > longestAnswer ? message.left(longestAnswer - 1) + u'…' : message;
    return {{"content"_L1, QJsonArray{textContent(text)}}, {"isError"_L1, true}};
}

Parameter offsetParameter()
{
    return {"offset", Parameter::Type::WholeNumber, u"Where to go on in a long answer."_s};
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
        parameters.append(offsetParameter());
        tools.append({form.name.isEmpty() ? operation.name : form.name, form, operation, parameters});
    }
    return tools;
}

} // namespace hexlens
