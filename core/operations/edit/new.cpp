#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/session/new_session.h"
#include "core/session/writers.h"

namespace hexlens::operations {
namespace {

Result<Answer> runNew(Call& call)
{
    GameOutput output(call, call.text("output"));
    if (!output.isSave())
        return call.wrongCall(Tr::tr("new needs -o with a name that ends in .vsav."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    if (!isFromModule(opened->game.origin))
        return call.wrongCall(Tr::tr("new needs a module, not a saved game."));
    if (call.has("side") && !call.viewpoint().password)
        return fail(Tr::tr("--side needs your password in the environment variable HEXLENS_PASSWORD."));
    NewGame wish{call.viewpoint(), call.text("name"), call.text("side"), {}, randomIdOrder()};
    for (const QString& choice : call.text("use-board").split(u';', Qt::SkipEmptyParts))
        wish.boards.insert(choice.contains(u'=') ? choice.section(u'=', 0, 0).trimmed() : QString(),
                           choice.section(u'=', -1).trimmed());
    const Result<Session> session = startNewGame(opened->game, wish);
    TRY(session);
    if (const QString warning = customCodeWarning(*opened->game.module); !warning.isEmpty())
        call.warn(warning);
    return output.answerWith(bytesOfStep(*session, session->lastStep()));
}

} // namespace

Operation newGameOperation()
{
    return {
        .name = u"new"_s,
        .summary = Tr::tr("Start a new game of a module, or one of its set-ups"),
        .parameters = {textParameter("side", Tr::tr("Join this side, with the password in HEXLENS_PASSWORD."),
                                     u"SIDE"_s),
                       textParameter("name", Tr::tr("The player's name."), u"NAME"_s),
                       textParameter("use-board",
                                     Tr::tr("Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD."),
                                     u"BOARD"_s),
                       outputParameter()},
        .run = runNew,
        .effect = Operation::Effect::Replaces,
        .verb = VerbForm{.example = u"module.vmod --side Red --name Alice -o game.vsav"_s,
                         .files = u"MODULE"_s,
                         .filesHelp = Tr::tr("The module."),
                         .takesSample = false}};
}

} // namespace hexlens::operations
