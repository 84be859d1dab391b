#include "app/cli/pack/pack_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/pack/questions/question.h"

namespace hexlens {
namespace {

template <pack::Question (*MakeQuestion)()>
Result<Exit> runQuestion(Invocation& call)
{
    const pack::Question question = MakeQuestion();
    QJsonObject given;
    for (const pack::Parameter& parameter : question.parameters) {
        if (call.has(parameter.name))
            given.insert(QLatin1StringView(parameter.name), call.value(parameter.name));
    }
    const Result<pack::Arguments> arguments = pack::Arguments::read(given, question.parameters);
    if (!arguments)
        return call.wrongCall(arguments.error().message + u' '
                              + Tr::tr("Example: hexlens-cli %1 %2").arg(question.name, question.example));
    const Result<OpenedGame> opened = call.openAtEnd();
    TRY(opened);
    const Module::Pointer& module = opened->game.module;
    const Result<void> there =
        question.name == "report"_L1 ? Result<void>() : packFolderOf(call, *module).mustExist();
    const Result<pack::Pack::Pointer> rules = there ? loadPack(call, *module) : fail(there.error());
    TRY(rules);
    const auto openOther = [&](const QString& path) {
        return call.openQuietly({.path = path, .module = module});
    };
    const Result<pack::Answer> answer = question.answer(
        {opened->game, opened->step, call.viewpoint(), *rules, openOther, call.progress()}, *arguments);
    TRY(answer);
    if (call.wantsJson())
        call.print(answer->json);
    else
        printLines(call, answer->text);
    return Exit::Success;
}

template <pack::Question (*MakeQuestion)()>
Verb verbForQuestion()
{
    const pack::Question question = MakeQuestion();
    Verb verb{question.name, question.summary, question.example, {}, runQuestion<MakeQuestion>};
    for (const pack::Parameter& parameter : question.parameters) {
        using enum pack::Parameter::Type;
        const QString value = parameter.type == Text ? u"NAME"_s : u"N"_s;
        verb.options.append({QLatin1StringView(parameter.name), parameter.description,
                             parameter.type == Texts ? u"A,B"_s : value});
    }
    verb.options.append(packOption());
    return verb;
}

} // namespace

QList<Verb> questionVerbs()
{
    return {verbForQuestion<pack::reportQuestion>(), verbForQuestion<pack::reachQuestion>(),
            verbForQuestion<pack::threatsQuestion>(), verbForQuestion<pack::oddsQuestion>(),
            verbForQuestion<pack::sightQuestion>()};
}

} // namespace hexlens
