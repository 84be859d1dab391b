#include "core/archive/files.h"
#include "core/pack/agent/tool.h"
#include "core/pack/questions/rule_answers.h"
#include "core/pack/rules/rule_text.h"

namespace hexlens::pack {
namespace {

Result<Answer> addRules(Desk& desk, const Arguments& arguments)
{
    if (arguments.has("file") == arguments.has("text"))
        return fail(u"Give either \"file\" or \"text\"."_s);
    if (arguments.has("text") && !arguments.has("name"))
        return fail(u"Give the text a \"name\"."_s);
    const Result<PackFolder> folder = desk.packFolder();
    TRY(folder);
    const Result<QString> path = arguments.has("file")
                                     ? desk.folder().resolveFile(arguments.text("file"), RuleText::suffixes())
                                     : u"text.txt"_s;
    TRY(path);
    const Result<QByteArray> content =
        arguments.has("file") ? readWholeFile(*path) : arguments.text("text").toUtf8();
    const Result<QString> done =
        content ? addRulebook(*folder, {*path, *content, arguments.text("name"), arguments.flag("errata")})
                : fail(content.error());
    TRY(done);
    return Answer{*done};
}

Result<Answer> findRules(Desk& desk, const Arguments& arguments)
{
    const Result<PackFolder> folder = desk.packFolder();
    TRY(folder);
    return searchRules(*folder, arguments.text("words"), arguments.wholeNumber("limit", usualRuleMatches));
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
    return {{u"rules_search"_s,
             u"Find rules by words or by number. Gives excerpts with their citations."_s,
             {{"words", Text, u"A few words, such as \"river zone of control\"."_s, true},
              {"limit", WholeNumber, u"How many rules at most. The default is %1."_s.arg(usualRuleMatches)},
              jsonParameter()},
             findRules},
            {u"rules_show"_s,
             u"Read a rule with its subrules and errata. Without \"rule\": the table of contents."_s,
             {{"rule", Text,
               u"A number such as \"7.2\", a page such as \"p. 5\", a heading, or a book's name."_s},
              offsetParameter(),
              jsonParameter()},
             readRules},
            {u"rules_add"_s,
             u"Add a rulebook or errata to the pack."_s,
             {{"file", Text, u"PDF, HTML, Markdown or text, in the game's folder."_s},
              {"text", Text, u"The text itself, in place of a file."_s},
              {"name", Text, u"The book's name in citations. A book of that name is replaced."_s},
              {"errata", Flag, u"Its rules override those of the same number."_s}},
             addRules,
             Tool::Effect::Replaces}};
}

} // namespace hexlens::pack
