#include "core/session/refresh.h"

#include "core/archive/files.h"
#include "core/archive/zip_rewriter.h"
#include "core/base/json.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

Answer answerAbout(const Refresh& refresh)
{
    using Outcome = RefreshRow::Outcome;
    const QStringList outcomes{u"same"_s, u"updated"_s, u"unmatched"_s, u"loss"_s};
    const QStringList changes{u"added"_s, u"removed"_s, u"changed"_s, u"lost"_s};
    Answer answer;
    QList<QStringList> table;
    for (const RefreshRow& row : refresh.rows) {
        QJsonArray fields;
        for (const TraitUpdate& update : row.updates)
            fields.append(
                QJsonObject{{"trait"_L1, update.trait}, {"change"_L1, changes[qToUnderlying(update.kind)]}});
        answer.rows.append({{"id"_L1, textOrNull(row.id.text())},
                            {"name"_L1, textOrNull(row.name)},
                            {"outcome"_L1, outcomes[qToUnderlying(row.outcome)]},
                            {"fields"_L1, fields},
                            {"text"_L1, textOrNull(row.explanation())}});
        if (row.outcome != Outcome::Same)
            table.append({row.id.text(), row.name, row.explanation()});
    }
    answer.text = (table.isEmpty() ? QString() : alignedTable(table).trimmed() + u'\n') + refresh.summary();
    return answer;
}

/// What a call would write, and what it tells of that.
struct Refreshing {
    Answer answer;
    QByteArray file;
    bool hasLoss = false;
};

Result<Refreshing> refreshedGame(const Call& call, const Game& game)
{
    const Result<Refresh> refresh = Refresh::of(Session(game), call.viewpoint(),
                                                {call.flag("by_name"), call.flag("decks")}, audienceOf(call));
    TRY(refresh);
    return Refreshing{answerAbout(*refresh), refresh->save, refresh->count(RefreshRow::Outcome::Loss) > 0};
}

Result<Refreshing> refreshedSetUps(const Call& call, const Module::Pointer& module)
{
    const Result<QByteArray> old = readWholeFile(module->path());
    TRY(old);
    const Result<Archive::Pointer> own = Archive::fromBytes(*old, module->path());
    TRY(own);
    Refreshing all;
    QList<ZipEntry> entries;
    for (const PredefinedSetup& setup : module->setups()) {
        // An extension's set-ups lie in its own file.
        if (!(*own)->contains(setup.entry) || std::ranges::count(entries, setup.entry, &ZipEntry::name) > 0)
            continue;
        const QString name = (setup.menu + QStringList{setup.name}).join(u'/');
        const Result<Game> game = call.openQuietly({.path = module->path(), .setup = name, .module = module});
        TRY(game);
        if (!game->save.steps.isEmpty() || !game->save.damage.isEmpty()
            || !game->save.path.endsWith(setup.entry)) {
            call.warn(
                Tr::tr("The set-up \"%1\" stays as it is, since it is a log, is damaged or shares its name.")
                    .arg(name));
            continue;
        }
        Result<Refreshing> one = refreshedGame(call, *game);
        TRY(one);
        entries.append({setup.entry, one->file});
        all.hasLoss = all.hasLoss || one->hasLoss;
        all.answer.text += u"%1\n%2\n\n"_s.arg(name, one->answer.text);
        for (QJsonObject& row : one->answer.rows)
            row.insert("setup"_L1, name);
        all.answer.rows += one->answer.rows;
    }
    if (entries.isEmpty())
        return fail(Tr::tr("%1 has no predefined set-up that could be updated.").arg(module->path()));
    const Result<QByteArray> file = withEntriesReplaced(*old, entries);
    if (!file)
        return fail(file.error().in(module->path()));
    all.file = *file;
    return all;
}

Result<Answer> runRefresh(Call& call)
{
    GameOutput output(call, call.text("output"));
    if (call.has("step"))
        return call.wrongCall(
            Tr::tr("refresh takes a log at its end. For an earlier step, save that step first."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Game& game = opened->game;
    const bool isModule = game.kind == Game::Kind::Module;
    const QLatin1StringView suffix = isModule ? ".vmod"_L1 : ".vsav"_L1;
    const bool isDry = call.flag("dry_run");
    if (!isDry && !output.path().endsWith(suffix, Qt::CaseInsensitive))
        return call.wrongCall(
            Tr::tr("refresh needs -o with a name that ends in %1, or --dry-run.").arg(suffix));
    output.writer().protect(game);
    Result<Refreshing> done = isModule ? refreshedSetUps(call, game.module) : refreshedGame(call, game);
    TRY(done);
    if (done->hasLoss && !call.flag("allow_loss"))
        done->answer.failure =
            Tr::tr("Nothing was written, since some state would be lost. To accept that, add --allow-loss.");
    else if (!isDry)
        TRY(output.write(done->file));
    return done->answer;
}

} // namespace

Operation refreshOperation()
{
    return {
        .name = u"refresh"_s,
        .summary = Tr::tr("Bring a save, a log's end or a module's set-ups up to the module's version"),
        .parameters = {flagParameter("by_name", Tr::tr("Find a piece by its name if no slot has its gpid.")),
                       flagParameter("decks", Tr::tr("Also give each deck its new settings and place.")),
                       flagParameter("allow_loss", Tr::tr("Write even if some state cannot be kept.")),
                       flagParameter("dry_run", Tr::tr("Print what would change, and write nothing.")),
                       vassal37Parameter(), outputParameter()},
        .run = runRefresh,
        .defaultStep = DefaultStep::End,
        .effect = Operation::Effect::Replaces,
        .verb = VerbForm{.example = u"game.vsav --module ford-2.vmod -o updated.vsav"_s}};
}

} // namespace hexlens::operations
