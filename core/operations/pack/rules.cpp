#include "core/archive/files.h"
#include "core/gamepack/rules/rule_text.h"
#include "core/gamepack/rules/rulebooks.h"
#include "core/operations/operation.h"

#include <QFileInfo>

namespace hexlens::pack {
namespace {

constexpr int usualRuleMatches = 6;
constexpr int mostRuleMatches = 50;

Result<Rulebooks> booksOf(const Call& call)
{
    const Result<PackFolder> folder = call.context().packFolder(nullptr);
    TRY(folder);
    TRY(folder->mustExist());
    Result<Rulebooks> books = Rulebooks::load(*folder);
    if (books && books->all().isEmpty())
        return fail(Tr::tr("The pack has no rulebook. \"rules add\" takes PDF, HTML and text."));
    return books;
}

template <typename Line>
Answer answerWith(const QList<Ruling>& rulings, Line lineOf)
{
    Answer answer;
    QStringList lines;
    for (const Ruling& ruling : rulings) {
        lines.append(lineOf(ruling));
        answer.rows.append(ruling.toJson());
    }
    answer.text = lines.join(u'\n');
    return answer;
}

Result<Answer> runRulesSearch(Call& call)
{
    const int most = call.wholeNumber("limit", usualRuleMatches);
    if (most < 1)
        return call.wrongCall(Tr::tr("--limit takes a number from 1 up."));
    const Result<Rulebooks> books = booksOf(call);
    TRY(books);
    const QString words = call.text("words");
    Answer answer =
        answerWith(books->search(words, std::min(most, mostRuleMatches)),
                   [&](const Ruling& ruling) { return ruling.rule.quoted(excerptOf(ruling.rule, words)); });
    if (answer.text.isEmpty())
        answer.text = Tr::tr("No rule has any of these words.");
    return answer;
}

Result<Answer> runRulesShow(Call& call)
{
    const Result<Rulebooks> books = booksOf(call);
    TRY(books);
    if (call.text("rule").trimmed().isEmpty())
        return answerWith(books->all(), [](const Ruling& ruling) {
            return u"[%1] %2"_s.arg(ruling.rule.citation(), ruling.rule.title());
        });
    const Result<QList<Ruling>> found = books->find(call.text("rule"));
    TRY(found);
    return answerWith(*found, std::mem_fn(&Ruling::toText));
}

/// The name of its file, and its content.
Result<std::pair<QString, QByteArray>> rulebookOf(const Call& call, const QString& name)
{
    if (call.has("text"))
        return std::pair(name, call.text("text").toUtf8());
    const Result<QString> path = call.context().inputFile(name, RuleText::suffixes());
    TRY(path);
    const Result<QByteArray> content = readWholeFile(*path);
    TRY(content);
    return std::pair(*path, *content);
}

Result<Answer> runRulesAdd(Call& call)
{
    if (call.has("text") && (call.has("file") || !call.has("name")))
        return call.wrongCall(u"Give either \"file\", or \"text\" with a \"name\"."_s);
    const QStringList names = call.has("text") ? QStringList{u"text.txt"_s} : call.files();
    if (names.isEmpty() || (names.size() > 1 && call.has("name")))
        return call.wrongCall(Tr::tr("rules add needs a file, and with --name just one."));
    const Result<PackFolder> folder = call.context().packFolder(nullptr);
    TRY(folder);
    Answer answer;
    QStringList lines;
    for (const QString& name : names) {
        const Result<std::pair<QString, QByteArray>> book = rulebookOf(call, name);
        TRY(book);
        call.showTask(Tr::tr("Reading %1").arg(QFileInfo(name).fileName()));
        const Result<QString> done = call.whileWriting([&] {
            return addRulebook(*folder, {book->first, book->second, call.text("name"), call.flag("errata")});
        });
        TRY(done);
        answer.rows.append({{"file"_L1, name}, {"text"_L1, *done}});
        lines.append(*done);
    }
    answer.text = lines.join(u'\n');
    return answer;
}

VerbForm rulesVerb()
{
    return {.example = u"show 7.2 --module game.vmod"_s,
            .files = u"add FILE... | search WORDS | show [NUMBER]"_s,
            .filesHelp = Tr::tr("What to do, and the rulebooks, the words or the rule's number."),
            .needsFile = false,
            .takesSample = false,
            .sharedSummary = Tr::tr("Add a rulebook to a game pack, search it, or show a rule")};
}

} // namespace

Operation rulesAddOperation()
{
    using enum Parameter::Type;
    return {
        .name = u"rules_add"_s,
        .parameters = {packParameter(),
                       fileParameter(u"PDF, HTML, Markdown or text, in the game's folder."_s),
                       Parameter{"text", Text, u"The text itself, in place of a file."_s}.only(
                           Parameter::Offer::ToTool),
                       Parameter{"name", Text, Tr::tr("For add: the book's name in citations.")}.toldToTools(
                           u"The book's name in citations. A book of that name is replaced."_s),
                       flagParameter("errata",
                                     Tr::tr("For add: its rules override those of the same number."))
                           .toldToTools(u"Its rules override those of the same number."_s),
                       jsonParameter()},
        .run = runRulesAdd,
        .effect = Operation::Effect::Replaces,
        .verb = rulesVerb(),
        .tool = ToolForm{.description = u"Add a rulebook or errata to the pack."_s, .rowsField = u"books"_s}};
}

Operation rulesSearchOperation()
{
    using enum Parameter::Type;
    return {.name = u"rules_search"_s,
            .parameters =
                {packParameter(),
                 {"words", Words, Tr::tr("A few words, such as \"river zone of control\"."), true},
                 Parameter{"limit", WholeNumber, Tr::tr("For search: how many rules at most.")}.toldToTools(
                     u"How many rules at most. The default is %1."_s.arg(usualRuleMatches)),
                 jsonParameter()},
            .run = runRulesSearch,
            .verb = rulesVerb(),
            .tool = ToolForm{.description =
                                 u"Find rules by words or by number. Gives excerpts with their citations."_s,
                             .rowsField = u"rules"_s}};
}

Operation rulesShowOperation()
{
    return {
        .name = u"rules_show"_s,
        .parameters = {packParameter(),
                       {"rule", Parameter::Type::Words,
                        u"A number such as \"7.2\", a page such as \"p. 5\", a heading, or a book's name."_s},
                       jsonParameter()},
        .run = runRulesShow,
        .verb = rulesVerb(),
        .tool = ToolForm{
            .description =
                u"Read a rule with its subrules and errata. Without \"rule\": the table of contents."_s,
            .rowsField = u"rules"_s}};
}

} // namespace hexlens::pack
