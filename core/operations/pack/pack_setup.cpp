#include "core/operations/pack/pack_setup.h"

#include "core/archive/text_file.h"
#include "core/gamepack/setup/csv_import.h"
#include "core/gamepack/setup/pack_init.h"
#include "core/operations/pack/examples.h"

namespace hexlens::pack {
namespace {

/// In the order of `CsvImport::Kind`.
constexpr std::array importKinds{"ratings", "terrain", "table"};

Answer packOutcome(const PackFolder& folder, const QString& text)
{
    return {text, {{"pack"_L1, folder.path()}, {"text"_L1, text}}};
}

Result<Answer> runPackInit(Call& call)
{
    const Result<PackAndGame> subject = subjectOf(call);
    TRY(subject);
    const PackFolder folder = call.has("output") ? PackFolder(call.text("output")) : subject->folder;
    const Result<QString> done =
        call.whileWriting([&] { return initPack(folder, subject->game.module, call.progress()); });
    TRY(done);
    return packOutcome(folder, *done);
}

Result<Answer> runPackCheck(Call& call)
{
    const Result<PackAndGame> subject = subjectOf(call);
    TRY(subject);
    const Result<PackCheck> check = checkPack(subject->folder, subject->game, call.progress());
    TRY(check);
    Answer answer{.text = check->toText(), .findsFault = !check->findings.isEmpty()};
    std::ranges::transform(check->findings + check->notModelled, std::back_inserter(answer.rows),
                           &Finding::toJson);
    return answer;
}

struct CsvSource {
    CsvImport::Kind kind;
    std::optional<QString> file; ///< none if the argument `csv` has the text
};

/// The verb names the file by the kind's option, and the tool has an argument for each.
Result<CsvSource> csvSourceOf(Call& call)
{
    const auto isGiven = [&](const char* kind) {
        return call.has(kind) || call.text("kind") == QLatin1StringView(kind);
    };
    if (std::ranges::count_if(importKinds, isGiven) != 1)
        return call.wrongCall(
            Tr::tr("pack import needs one of --ratings, --terrain and --table, with a CSV file."));
    if (call.has("kind") && call.has("csv_file") == call.has("csv"))
        return call.wrongCall(u"Give either \"csv_file\" or \"csv\"."_s);
    const auto index = std::ranges::find_if(importKinds, isGiven) - importKinds.begin();
    return CsvSource{static_cast<CsvImport::Kind>(index),
                     call.textIfGiven(call.has("kind") ? "csv_file" : importKinds.at(index))};
}

Result<Answer> runPackImport(Call& call)
{
    const Result<CsvSource> source = csvSourceOf(call);
    TRY(source);
    const std::optional<QString>& file = source->file;
    const Result<QString> text =
        file ? call.context().readText(*file) : decodeText(call.text("csv").toUtf8());
    TRY(text);
    const Result<PackAndGame> subject = subjectOf(call);
    TRY(subject);
    const Timeline& timeline = subject->game.timeline;
    const Result<QString> done = call.whileWriting([&] {
        return importCsv(subject->folder, GameView(timeline[timeline.stepCount()].state, {}),
                         {source->kind, *text, call.texts("keys"), call.text("map"), call.text("name"),
                          call.text("dice"), call.text("by")});
    });
    if (!done)
        return fail(file ? done.error().in(*file) : done.error());
    const QStringList lines = done->split(u'\n');
    for (const QString& doubt : lines.mid(1))
        call.warn(doubt);
    return packOutcome(subject->folder, lines.first());
}

} // namespace

Result<PackAndGame> subjectOf(Call& call)
{
    if (call.files().size() > 1)
        return call.wrongCall(Tr::tr(
            "Say \"pack init MODULE\", \"pack check MODULE\" or \"pack import MODULE --ratings FILE\"."));
    Result<PackAndGame> subject = call.context().packAndGame(call.files().value(0));
    TRY(subject);
    call.context().tellOfEncoding(subject->folder);
    // What else is wrong with the game is no matter to its pack.
    for (const Diagnostic& diagnostic : subject->game.diagnostics.all()) {
        if (diagnostic.problem == Problem::DamagedFile)
            call.context().tell({Notice::Kind::Damage, diagnostic.message});
    }
    return subject;
}

VerbForm packVerb()
{
    return {.example = u"init game.vmod"_s,
            .files = u"init|check|import|terrain MODULE"_s,
            .filesHelp = Tr::tr("What to do, and a module, a saved game or a pack."),
            .needsFile = false,
            .takesSample = false,
            .isForPrograms = true,
            .sharedSummary = Tr::tr(
                "Make or check a game pack, which tells an AI agent the rules, or import CSV into it")};
}

Parameter savedGameParameter()
{
    return fileParameter(u"A saved game, if the players choose the map's boards."_s);
}

Operation packInitOperation()
{
    return {
        .name = u"pack_init"_s,
        .parameters = {packParameter(), outputParameter().only(Parameter::Offer::ToVerb), jsonParameter()},
        .run = runPackInit,
        .effect = Operation::Effect::Adds,
        .verb = packVerb(),
        .tool =
            ToolForm{u"Make the game's pack from the module. Running it again keeps what was written."_s}};
}

Operation packCheckOperation()
{
    return {.name = u"pack_check"_s,
            .parameters = {packParameter(), savedGameParameter(), jsonParameter()},
            .run = runPackCheck,
            .verb = packVerb(),
            .tool = ToolForm{.description =
                                 u"List what the pack lacks or gets wrong, and run its worked examples."_s,
                             .rowsField = u"findings"_s}};
}

Operation packImportOperation()
{
    using enum Parameter::Type;
    using enum Parameter::Offer;
    const QList<Parameter> parameters{
        packParameter(),
        textParameter("ratings", Tr::tr("For import: unit ratings, with a column name, gpid or image."),
                      u"CSV"_s)
            .only(ToVerb),
        textParameter("terrain", Tr::tr("For import: the columns hex, terrain and, for hexsides, neighbour."),
                      u"CSV"_s)
            .only(ToVerb),
        textParameter("table", Tr::tr("For import: a table, with a row for each roll."), u"CSV"_s)
            .only(ToVerb),
        Parameter{"kind",
                  Text,
                  u"ratings: a column name, gpid or image, and one for each rating. terrain: columns hex, "
                  "terrain and, for hexsides, neighbour. table: headings, then a row for each roll."_s,
                  true,
                  {u"ratings"_s, u"terrain"_s, u"table"_s}}
            .only(ToTool),
        Parameter{"csv", Text, u"The text."_s}.only(ToTool),
        Parameter{"csv_file", Text, u"A file in the game's folder, in place of the text."_s}.only(ToTool),
        Parameter{"keys", Texts,
                  Tr::tr("With --ratings: other columns that pick the pieces, such as markers.")}
            .toldToTools(u"Of ratings: the columns that pick the pieces, if those are markers."_s),
        mapParameter(Tr::tr("With --terrain: the map."))
            .toldToTools(u"Of terrain: the map, if not the main one."_s),
        Parameter{"name", Text, Tr::tr("With --table: its name. The default is Combat.")}.toldToTools(
            u"Of a table: its name."_s),
        textParameter("dice", Tr::tr("With a new --table: a dice button, or a form such as 2d6."), u"DICE"_s)
            .toldToTools(u"Of a new table: a dice button, or a form such as 2d6."_s),
        Parameter{"by",
                  Text,
                  Tr::tr("With --table: ratio, difference, attack or name."),
                  false,
                  {u"ratio"_s, u"difference"_s, u"attack"_s, u"name"_s}}
            .toldToTools(u"Of a table: what chooses the column."_s),
        savedGameParameter(),
        jsonParameter()};
    return {.name = u"pack_import"_s,
            .parameters = parameters,
            .run = runPackImport,
            .effect = Operation::Effect::Replaces,
            .verb = packVerb(),
            .tool = ToolForm{u"Merge unit ratings, terrain or a table from CSV into the pack."_s}};
}

} // namespace hexlens::pack
