#include "core/archive/files.h"
#include "core/pack/agent/tool.h"
#include "core/pack/questions/rule_answers.h"
#include "core/pack/rules/rule_text.h"

namespace hexlens::pack {
namespace {

Result<Answer> addRules(Desk& desk, const Arguments& arguments)
{
    if (arguments.has("file") == arguments.has("text"))
        return fail(Tr::tr("Give either \"file\" or \"text\"."));
    if (arguments.has("text") && !arguments.has("name"))
        return fail(Tr::tr("Give the text a \"name\"."));
    const Result<PackFolder> folder = desk.packFolder();
    if (!folder)
        return fail(folder.error());
    const Result<QString> path = arguments.has("file")
                                     ? desk.folder().resolveFile(arguments.text("file"), RuleText::suffixes())
                                     : u"text.txt"_s;
    if (!path)
        return fail(path.error());
    const Result<QByteArray> content =
        arguments.has("file") ? readWholeFile(*path) : arguments.text("text").toUtf8();
    const Result<QString> done =
        content ? addRulebook(*folder, {*path, *content, arguments.text("name"), arguments.flag("errata")})
                : fail(content.error());
    return done ? Result<Answer>(Answer{*done}) : fail(done.error());
}

Result<Answer> findRules(Desk& desk, const Arguments& arguments)
{
    const Result<PackFolder> folder = desk.packFolder();
    return folder ? searchRules(*folder, arguments.text("words"),
                                arguments.wholeNumber("limit", usualRuleMatches))
                  : fail(folder.error());
}

Result<Answer> readRules(Desk& desk, const Arguments& arguments)
{
    const Result<PackFolder> folder = desk.packFolder();
    Result<Answer> answer = folder ? showRules(*folder, arguments.text("rule")) : fail(folder.error());
    if (answer)
        answer->text = paged(answer->text, arguments).text;
    return answer;
}

} // namespace

QList<Tool> ruleTools()
{
    using enum Parameter::Type;
    return {
        {u"rules_search"_s,
         Tr::tr("Find rules by words or by number. Gives excerpts with their citations."),
         {{"words", Text, Tr::tr("A few words, such as \"river zone of control\"."), true},
          {"limit", WholeNumber, Tr::tr("How many rules at most. The default is %1.").arg(usualRuleMatches)},
          jsonParameter()},
         findRules},
        {u"rules_show"_s,
         Tr::tr("Read a rule with its subrules and errata. Without \"rule\": the table of contents."),
         {{"rule", Text,
           Tr::tr("A number such as \"7.2\", a page such as \"p. 5\", a heading, or a book's name.")},
          offsetParameter(),
          jsonParameter()},
         readRules},
        {u"rules_add"_s,
         Tr::tr("Add a rulebook or errata to the pack."),
         {{"file", Text, Tr::tr("PDF, HTML, Markdown or text, in the game's folder.")},
          {"text", Text, Tr::tr("The text itself, in place of a file.")},
          {"name", Text, Tr::tr("The book's name in citations. A book of that name is replaced.")},
          {"errata", Flag, Tr::tr("Its rules override those of the same number.")}},
         addRules,
         Tool::Effect::Replaces}};
}

} // namespace hexlens::pack
