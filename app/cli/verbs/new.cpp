#include "app/cli/verbs/verbs.h"
#include "core/play/new_session.h"
#include "core/play/writers.h"

namespace hexlens {
namespace {

Result<Exit> runNew(Invocation& call)
{
    if (!call.value("o").endsWith(".vsav"_L1, Qt::CaseInsensitive))
        return call.wrongCall(Tr::tr("new needs -o with a name that ends in .vsav."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    if (opened->game.kind != Game::Kind::Module && !call.has("setup"))
        return call.wrongCall(Tr::tr("new needs a module, not a saved game."));
    NewGame wish{call.viewpoint(), call.value("name"), call.value("side")};
    for (const QString& choice : call.value("use-board").split(u';', Qt::SkipEmptyParts))
        wish.boards.insert(choice.contains(u'=') ? choice.section(u'=', 0, 0).trimmed() : QString(),
                           choice.section(u'=', -1).trimmed());
    const Result<Session> session = startNewGame(opened->game, wish);
    TRY(session);
    if (const QString warning = customCodeWarning(*opened->game.module); !warning.isEmpty())
        call.complain(warning);
    return call.endByWritingGame(SafeWriter(opened->game), bytesOfStep(*session, session->lastStep()));
}

} // namespace

Verb newVerb()
{
    return {
        .name = u"new"_s,
        .summary = Tr::tr("Start a new game of a module, or one of its set-ups"),
        .example = u"module.vmod --side Red --name Alice -o game.vsav"_s,
        .options = {{u"side"_s, Tr::tr("Join this side, with the password in HEXLENS_PASSWORD."), u"SIDE"_s},
                    {u"name"_s, Tr::tr("The player's name."), u"NAME"_s},
                    {u"use-board"_s, Tr::tr("Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD."),
                     u"BOARD"_s}},
        .run = runNew,
        .files = u"MODULE"_s,
        .filesHelp = Tr::tr("The module."),
        .takesSample = false};
}

} // namespace hexlens
