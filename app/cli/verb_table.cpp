#include "app/cli/verb_table.h"

#include "app/cli/live_verbs.h"
#include "app/cli/mcp_verb.h"
#include "core/game/open_options.h"

namespace hexlens {
namespace {

QList<Parameter> commonParameters()
{
    return {fileParameter({}), setupParameter(), stepParameter(), jsonParameter(), outputParameter()};
}

bool isAmong(const Parameter& parameter, const QList<Parameter>& others)
{
    return std::ranges::any_of(
        others, [&](const Parameter& other) { return qstrcmp(other.name, parameter.name) == 0; });
}

QString valueNameOf(const Parameter& parameter)
{
    using enum Parameter::Type;
    if (!parameter.valueName.isEmpty() || parameter.type == Flag)
        return parameter.valueName;
    if (!parameter.choices.isEmpty())
        return parameter.choices.join(u'|');
    switch (parameter.type) {
    case Number:
    case WholeNumber: return u"N"_s;
    case Texts: return u"A,B"_s;
    case Orders: return u"FILE"_s;
    default: return u"NAME"_s;
    }
}

void addOptions(Verb& verb, const Operation& operation)
{
    for (const Parameter& parameter : verbParameters(operation)) {
        const QStringList names{optionName(parameter)};
        if (parameter.type != Parameter::Type::Words && !isAmong(parameter, commonParameters())
            && std::ranges::count(verb.options, names, &QCommandLineOption::names) == 0)
            verb.options.append({names, parameter.description, valueNameOf(parameter)});
    }
}

} // namespace

QStringList Verb::actions() const
{
    QStringList words;
    for (const Operation& operation : operations) {
        if (operation.name != name)
            words.append(operation.name.section(u'_', 1));
    }
    return words;
}

QList<Parameter> verbParameters(const Operation& operation)
{
    QList<Parameter> parameters = commonParameters();
    for (const Parameter& own : operation.parameters) {
        if (own.offer != Parameter::Offer::ToTool && !isAmong(own, parameters))
            parameters.append(own);
    }
    return parameters;
}

QString optionName(const Parameter& parameter)
{
    return QString::fromLatin1(parameter.name).replace(u'_', u'-');
}

QList<Verb> allVerbs()
{
    QList<Verb> verbs;
    for (const Operation& operation : allOperations()) {
        if (!operation.verb)
            continue;
        const VerbForm& form = *operation.verb;
        const bool isShared = !form.sharedSummary.isEmpty();
        const QString name = isShared ? operation.name.section(u'_', 0, 0) : operation.name;
        const auto known = std::ranges::find(verbs, name, &Verb::name);
        Verb& verb =
            known != verbs.end()
                ? *known
                : verbs.emplaceBack(Verb{form, name, isShared ? form.sharedSummary : operation.summary});
        verb.operations.append(operation);
        addOptions(verb, operation);
    }
    return verbs << serveVerb() << liveVerb() << mcpVerb();
}

std::optional<Verb> findVerb(const QString& name)
{
    for (const Verb& verb : allVerbs()) {
        if (verb.name == name)
            return verb;
    }
    return std::nullopt;
}

QList<QCommandLineOption> commonOptions()
{
    QList<QCommandLineOption> options{
        {u"json"_s, Tr::tr("Print JSON: a line for each row of a list, or else one object.")},
        {{u"o"_s, u"output"_s}, Tr::tr("Write the result to this file."), u"FILE"_s}};
    options += openingOptions();
    options.append(languageOption());
    options.append({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
    return options;
}

QList<QCommandLineOption> optionsOf(const Verb& verb)
{
    QList<QCommandLineOption> options = verb.options;
    if (verb.takesSample)
        options.append(sampleOption());
    for (const QCommandLineOption& option : commonOptions()) {
        if (!verb.unusedOptions.contains(option.names().constLast()))
            options.append(option);
    }
    return options;
}

} // namespace hexlens
