#include "app/cli/pack/pack_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/archive/files.h"
#include "core/pack/questions/rule_answers.h"

#include <QFileInfo>

namespace hexlens {
namespace {

Result<Exit> addRulebooks(Invocation& call, const pack::PackFolder& folder, const QStringList& paths)
{
    if (paths.isEmpty() || (paths.size() > 1 && call.has("name")))
        return call.wrongCall(Tr::tr("rules add needs a file, and with --name just one."));
    for (const QString& path : paths) {
        const Result<QByteArray> content = readWholeFile(path);
        TRY(content);
        call.showTask(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()));
        const Result<QString> done = call.whileWriting([&] {
            return pack::addRulebook(folder, {path, *content, call.value("name"), call.has("errata")});
        });
        TRY(done);
        if (call.wantsJson())
            call.print(QJsonObject{{"file"_L1, path}, {"text"_L1, *done}});
        else
            printLines(call, *done);
    }
    return Exit::Success;
}

Result<Exit> runRules(Invocation& call)
{
    const QString action = call.files().value(0);
    const QStringList rest = call.files().mid(1);
    if (action != "add"_L1 && action != "show"_L1 && (action != "search"_L1 || rest.isEmpty()))
        return call.wrongCall(
            Tr::tr("Say \"rules add FILE\", \"rules search WORDS\" or \"rules show NUMBER\"."));
    const Result<pack::PackFolder> folder = nearestPack(call);
    TRY(folder);
    if (action == "add"_L1)
        return addRulebooks(call, *folder, rest);
    const int most = call.has("limit") ? call.value("limit").toInt() : pack::usualRuleMatches;
    if (most < 1)
        return call.wrongCall(Tr::tr("--limit takes a number from 1 up."));
    const Result<pack::Answer> answer = action == "show"_L1
                                            ? pack::showRules(*folder, rest.join(u' '))
                                            : pack::searchRules(*folder, rest.join(u' '), most);
    TRY(answer);
    if (!call.wantsJson())
        printLines(call, answer->text);
    for (const QJsonValueRef rule : call.wantsJson() ? answer->json["rules"_L1].toArray() : QJsonArray())
        call.print(rule.toObject());
    return Exit::Success;
}

} // namespace

Verb rulesVerb()
{
    return {.name = u"rules"_s,
            .summary = Tr::tr("Add a rulebook to a game pack, search it, or show a rule"),
            .example = u"show 7.2 --module game.vmod"_s,
            .options = {packOption(),
                        {u"errata"_s, Tr::tr("For add: its rules override those of the same number.")},
                        {u"name"_s, Tr::tr("For add: the book's name in citations."), u"NAME"_s},
                        {u"limit"_s, Tr::tr("For search: how many rules at most."), u"N"_s}},
            .run = runRules,
            .files = u"add FILE... | search WORDS | show [NUMBER]"_s,
            .filesHelp = Tr::tr("What to do, and the rulebooks, the words or the rule's number."),
            .needsFile = false,
            .takesSample = false,
            .actions = {u"add"_s, u"search"_s, u"show"_s}};
}

} // namespace hexlens
