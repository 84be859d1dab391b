#include "app/cli/pack/pack_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/pack/setup/csv_import.h"
#include "core/pack/setup/pack_check.h"
#include "core/pack/setup/pack_init.h"

#include <QDir>

namespace hexlens {
namespace {

struct PackAndGame {
    pack::PackFolder folder;
    Game game;
};

/// The call names a module, a saved game, a pack, or nothing.
Result<PackAndGame> packAndGame(Invocation& call, QString path)
{
    std::optional<pack::PackFolder> folder;
    if (path.isEmpty() || QFileInfo(path).isDir()) {
        const Result<pack::PackFolder> named = path.isEmpty() ? nearestPack(call) : pack::PackFolder(path);
        TRY(named);
        folder = *named;
        const QString base = QDir(named->path()).absolutePath();
        path = call.has("module") || !base.endsWith("_pack"_L1) ? call.value("module")
                                                                : base.chopped(5) + ".vmod"_L1;
        if (!call.has("module") && !QFileInfo::exists(path))
            return call.wrongCall(Tr::tr("Name the pack's module with --module."));
    }
    Result<Game> game = call.openQuietly(call.request({path}));
    TRY(game);
    return PackAndGame{folder.value_or(packFolderOf(call, *game->module)), std::move(*game)};
}

Result<Exit> tellOutcome(Invocation& call, const pack::PackFolder& folder, const Result<QString>& done)
{
    TRY(done);
    if (call.wantsJson())
        call.print(QJsonObject{{"pack"_L1, folder.path()}, {"text"_L1, *done}});
    else
        printLines(call, *done);
    return Exit::Success;
}

Result<Exit> checkPack(Invocation& call, const PackAndGame& subject)
{
    const Result<pack::PackCheck> check = pack::PackCheck::of(subject.folder, subject.game, call.progress());
    TRY(check);
    if (!call.wantsJson())
        printLines(call, check->toText());
    for (const pack::Finding& finding : call.wantsJson() ? check->findings : QList<pack::Finding>())
        call.print(finding.toJson());
    return check->findings.isEmpty() ? Exit::Success : Exit::Failure;
}

Result<Exit> importIntoPack(Invocation& call, const PackAndGame& subject)
{
    constexpr std::array kinds{"ratings", "terrain", "table"};
    const auto isGiven = [&](const char* option) { return call.has(option); };
    if (std::ranges::count_if(kinds, isGiven) != 1)
        return call.wrongCall(
            Tr::tr("pack import needs one of --ratings, --terrain and --table, with a CSV file."));
    const auto kind = std::ranges::find_if(kinds, isGiven) - kinds.begin();
    const QString path = call.value(kinds.at(kind));
    const Result<QString> text = call.readText(path);
    TRY(text);
    const Timeline& timeline = subject.game.timeline;
    const Result<QString> done = call.whileWriting([&] {
        return pack::importCsv(subject.folder, GameView(timeline[timeline.stepCount()].state, {}),
                               {static_cast<pack::CsvImport::Kind>(kind), *text,
                                call.value("keys").split(u',', Qt::SkipEmptyParts), call.value("map"),
                                call.value("name"), call.value("dice"), call.value("by")});
    });
    if (!done)
        return fail(done.error().in(path));
    const QStringList lines = done->split(u'\n');
    for (const QString& doubt : lines.mid(1))
        call.warn(doubt);
    return tellOutcome(call, subject.folder, lines.first());
}

Result<Exit> runPack(Invocation& call)
{
    const QString action = call.files().value(0);
    if ((action != "init"_L1 && action != "check"_L1 && action != "import"_L1) || call.files().size() > 2)
        return call.wrongCall(Tr::tr(
            "Say \"pack init MODULE\", \"pack check MODULE\" or \"pack import MODULE --ratings FILE\"."));
    const Result<PackAndGame> subject = packAndGame(call, call.files().value(1));
    TRY(subject);
    if (action != "init"_L1)
        return action == "check"_L1 ? checkPack(call, *subject) : importIntoPack(call, *subject);
    call.keepOutputForVerb();
    const pack::PackFolder folder = call.has("o") ? pack::PackFolder(call.value("o")) : subject->folder;
    return tellOutcome(call, folder, call.whileWriting([&] {
        return pack::initPack(folder, subject->game.module, call.progress());
    }));
}

} // namespace

Verb packVerb()
{
    return {
        .name = u"pack"_s,
        .summary =
            Tr::tr("Make or check a game pack, which tells an AI agent the rules, or import CSV into it"),
        .example = u"init game.vmod"_s,
        .options =
            {packOption(),
             {u"ratings"_s, Tr::tr("For import: unit ratings, with a column name, gpid or image."), u"CSV"_s},
             {u"keys"_s, Tr::tr("With --ratings: other columns that pick the pieces, such as markers."),
              u"A,B"_s},
             {u"terrain"_s, Tr::tr("For import: the columns hex, terrain and, for hexsides, neighbour."),
              u"CSV"_s},
             mapOption(Tr::tr("With --terrain: the map.")),
             {u"table"_s, Tr::tr("For import: a table, with a row for each roll."), u"CSV"_s},
             {u"name"_s, Tr::tr("With --table: its name. The default is Combat."), u"NAME"_s},
             {u"dice"_s, Tr::tr("With a new --table: a dice button, or a form such as 2d6."), u"DICE"_s},
             {u"by"_s, Tr::tr("With --table: ratio, difference, attack or name."),
              u"ratio|difference|attack|name"_s}},
        .run = runPack,
        .files = u"init|check|import MODULE"_s,
        .filesHelp = Tr::tr("What to do, and a module, a saved game or a pack."),
        .needsFile = false,
        .takesSample = false,
        .isForPrograms = true,
        .actions = {u"init"_s, u"check"_s, u"import"_s}};
}

} // namespace hexlens
