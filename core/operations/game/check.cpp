#include "core/design/module_faults.h"
#include "core/game/open_options.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/health.h"
#include "core/render/scene.h"
#include "core/render/vasl/sight_setup.h"
#include "core/session/refresh.h"

#include <QFileInfo>

namespace hexlens::operations {
namespace {

Diagnostics stalePieces(const Game& game, const Viewpoint& viewpoint)
{
    Diagnostics found;
    const Result<Refresh> refresh = Refresh::of(Session(game), viewpoint, {});
    const auto isStale = [](const RefreshRow& row) { return !row.updates.isEmpty(); };
    if (const auto count = refresh ? std::ranges::count_if(refresh->rows, isStale) : 0; count > 0)
        found.warn(
            Problem::StalePiece,
            Tr::tr(
                "%n piece(s) in view differ from what the module now makes. The verb refresh lists them, and "
                "brings them up to date.",
                nullptr, toInt(count)));
    return found;
}

Result<Diagnostics> checkFile(Call& call, const QString& path)
{
    const Result<Game> game = call.openQuietly(call.request({path}));
    TRY(game);
    const Result<qsizetype> step = parseStep(call.step(), game->timeline);
    if (!step)
        return call.wrongCall(step.error().in(path).message);
    call.showTask(Tr::tr("Checking %1").arg(QFileInfo(path).fileName()));
    const GameView view(game->timeline[*step].state, call.viewpoint());
    Diagnostics found = checkGame(*game, view);
    if (game->kind == Game::Kind::Module) {
        found.append(checkModule(Catalog::of(game->module)));
        found.append(checkDesign(game->module));
    } else {
        found.append(stalePieces(*game, call.viewpoint()));
    }
    ImageStore images(game->module->assets());
    found.append(drawingProblems(view, images));
    found.append(losProblems(view));
    return found;
}

Result<Answer> runCheck(Call& call)
{
    Answer answer;
    const auto report = [&](const QString& path, const QString& kind, const QString& title,
                            const QString& message) {
        answer.findsFault =
            answer.findsFault
            || (kind != problemKey(Problem::PassedOver) && kind != problemKey(Problem::StalePiece));
        answer.rows.append({{"file"_L1, path}, {"problem"_L1, kind}, {"message"_L1, message}});
        answer.text +=
            printable(title.isEmpty() ? message : u"%1: %2: %3"_s.arg(path, title, message)) + u'\n';
    };
    for (const QString& path : call.files()) {
        const Result<Diagnostics> found = checkFile(call, path);
        if (!found && call.isWrongCall())
            return fail(found.error());
        if (!found)
            report(path, u"unreadable"_s, {}, found.error().message);
        else if (found->isEmpty())
            answer.text += printable(Tr::tr("%1: nothing is missing or damaged.").arg(path)) + u'\n';
        for (const Diagnostic& diagnostic : found ? found->all() : QList<Diagnostic>())
            report(path, problemKey(diagnostic.problem), problemTitle(diagnostic.problem),
                   diagnostic.message);
    }
    return answer;
}

} // namespace

Operation checkOperation()
{
    return {.name = u"check"_s,
            .summary = Tr::tr("What is missing or damaged in saves, logs or modules"),
            .run = runCheck,
            .verb = VerbForm{.example = u"game.vsav game.vmod"_s, .files = u"FILE..."_s}};
}

} // namespace hexlens::operations
