#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/render/scene.h"
#include "core/render/sight_setup.h"
#include "core/report/health.h"

#include <QFileInfo>

namespace hexlens {
namespace {

Result<Diagnostics> checkFile(Invocation& call, const QString& path)
{
    const Result<Game> game = call.openQuietly(call.request({path}));
    TRY(game);
    const Result<qsizetype> step = parseStep(call.valueOr("step", u"0"_s), game->timeline);
    if (!step)
        return call.wrongCall(step.error().in(path).message);
    call.showTask(Tr::tr("Checking %1").arg(QFileInfo(path).fileName()));
    const GameView view(game->timeline[*step].state, call.viewpoint());
    Diagnostics found = checkGame(*game, view);
    if (game->kind == Game::Kind::Module)
        found.append(checkModule(Catalog::of(game->module)));
    ImageStore images(game->module->assets());
    found.append(drawingProblems(view, images));
    found.append(losProblems(view));
    return found;
}

Result<Exit> runCheck(Invocation& call)
{
    bool isSound = true;
    const auto report = [&](const QString& path, const QString& kind, const QString& title,
                            const QString& message) {
        isSound = false;
        if (call.wantsJson())
            call.print(QJsonObject{{"file"_L1, path}, {"problem"_L1, kind}, {"message"_L1, message}});
        else
            call.print(printable(title.isEmpty() ? message : u"%1: %2: %3"_s.arg(path, title, message))
                       + u'\n');
    };
    for (const QString& path : call.files()) {
        const Result<Diagnostics> found = checkFile(call, path);
        if (!found && call.isWrongCall())
            return fail(found.error());
        if (!found)
            report(path, u"unreadable"_s, {}, found.error().message);
        else if (found->isEmpty() && !call.wantsJson())
            call.print(printable(Tr::tr("%1: nothing is missing or damaged.").arg(path)) + u'\n');
        for (const Diagnostic& diagnostic : found ? found->all() : QList<Diagnostic>())
            report(path, problemKey(diagnostic.problem), problemTitle(diagnostic.problem),
                   diagnostic.message);
    }
    return isSound ? Exit::Success : Exit::Failure;
}

} // namespace

Verb checkVerb()
{
    return {u"check"_s,
            Tr::tr("What is missing or damaged in saves, logs or modules"),
            u"game.vsav game.vmod"_s,
            {},
            runCheck,
            u"FILE..."_s};
}

} // namespace hexlens
