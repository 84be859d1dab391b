
#include "core/operations/edit/game_output.h"
#include "core/operations/edit/refresh_answer.h"
#include "core/operations/operation.h"

namespace hexlens::operations {
namespace {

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
    Result<ModuleDraft> draft = ModuleDraft::open(module->path());
    TRY(draft);
    const Result<UpdatedSetUps> setUps = updateSetUps(
        module, *draft, call.viewpoint(), {call.flag("by_name"), call.flag("decks")}, audienceOf(call));
    TRY(setUps);
    const Answer answer = answerAbout(*setUps, call);
    if (setUps->updated.isEmpty())
        return fail(Tr::tr("%1 has no predefined set-up that could be updated.").arg(module->path()));
    const Result<QByteArray> file = draft->toBytes();
    TRY(file);
    return Refreshing{answer, *file, setUps->hasLoss()};
}

Result<Answer> runRefresh(Call& call)
{
    const QString path = call.text("output");
    GameOutput output = path.endsWith(".vmod"_L1, Qt::CaseInsensitive) ? GameOutput::forModule(call, path)
                                                                       : GameOutput(call, path);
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
        done->answer.failure = refusalOfLoss();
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
