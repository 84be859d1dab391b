#include "app/cli/verbs/verbs.h"

#include "app/cli/table.h"
#include "core/play/menus.h"
#include "core/play/new_session.h"
#include "core/play/toolbar.h"
#include "core/play/writers.h"
#include "core/report/chat.h"
#include "core/report/piece_list.h"

namespace hexlens {
namespace {

QStringList tableRow(qsizetype number, const QStringList& path, const QString& text, const Key& key,
                     bool isEnabled)
{
    return {QString::number(number), QString(2 * path.size(), u' ') + printable(withoutMarkup(text)),
            key.name.isEmpty() ? key.text() : QString(), isEnabled ? QString() : Tr::tr("disabled")};
}

void printToolbar(Invocation& call, const GameState& truth)
{
    QList<QStringList> table;
    for (const ToolbarButton& button : toolbarOf(truth, call.viewpoint())) {
        if (call.wantsJson())
            call.print(button.toJson(*truth.module));
        table.append(tableRow(button.index, {}, (button.path + QStringList{button.text}).join(" / "_L1),
                              button.key, button.isEnabled)
                     + QStringList{button.map ? truth.module->map(*button.map).name : QString()});
    }
    if (!call.wantsJson())
        call.print(alignedTable(table));
}

Result<Exit> runMenu(Invocation& call)
{
    const Result<OpenedGame> opened = call.open();
    if (!opened)
        return fail(opened.error());
    const GameState& truth = opened->game.timeline[opened->step].state;
    if (!call.has("piece") && !call.has("deck")) {
        printToolbar(call, truth);
        return Exit::Success;
    }
    const Result<const Entity*> owner = call.has("deck") ? findDeck(opened->view, call.value("deck"))
                                                         : findPiece(opened->view, call.value("piece"));
    const Result<QList<MenuRow>> rows =
        owner ? menuOf(truth, call.viewpoint(), (*owner)->id) : fail(owner.error());
    if (!rows)
        return fail(rows.error());
    QList<QStringList> table;
    for (const MenuRow& row : *rows) {
        if (call.wantsJson())
            call.print(row.toJson());
        table.append(tableRow(row.entry, row.path, row.text, row.key, row.isEnabled));
    }
    if (!call.wantsJson())
        call.print(alignedTable(table));
    return Exit::Success;
}

Result<Exit> runNew(Invocation& call)
{
    if (!call.value("o").endsWith(".vsav"_L1, Qt::CaseInsensitive))
        return call.wrongCall(Tr::tr("new needs -o with a name that ends in .vsav."));
    const Result<OpenedGame> opened = call.open();
    if (!opened)
        return fail(opened.error());
    if (opened->game.kind != Game::Kind::Module && !call.has("setup"))
        return call.wrongCall(Tr::tr("new needs a module, not a saved game."));
    NewGame wish{call.viewpoint(), call.value("name"), call.value("side")};
    for (const QString& choice : call.value("use-board").split(u';', Qt::SkipEmptyParts))
        wish.boards.insert(choice.contains(u'=') ? choice.section(u'=', 0, 0).trimmed() : QString(),
                           choice.section(u'=', -1).trimmed());
    const Result<Session> session = startNewGame(opened->game, wish);
    if (!session)
        return fail(session.error());
    if (const QString warning = customCodeWarning(*opened->game.module); !warning.isEmpty())
        call.complain(warning);
    if (const Result<void> written =
            call.writeGame(SafeWriter(opened->game), bytesOfStep(*session, session->lastStep()));
        !written)
        return fail(written.error());
    if (call.wantsJson())
        call.print(QJsonObject{{"file"_L1, call.value("o")}});
    return Exit::Success;
}

} // namespace

QList<Verb> playVerbs()
{
    return {
        {.name = u"new"_s,
         .summary = Tr::tr("Start a new game of a module, or one of its set-ups"),
         .example = u"module.vmod --side Red --name Alice -o game.vsav"_s,
         .options = {{u"side"_s, Tr::tr("Join this side, with the password in HEXLENS_PASSWORD."), u"SIDE"_s},
                     {u"name"_s, Tr::tr("The player's name."), u"NAME"_s},
                     {u"use-board"_s, Tr::tr("Where a map has a choice: BOARD, or MAP=BOARD;MAP=BOARD."),
                      u"BOARD"_s}},
         .run = runNew,
         .files = u"MODULE"_s,
         .filesHelp = Tr::tr("The module."),
         .takesSample = false},
        {u"menu"_s,
         Tr::tr("List a piece's or a deck's menu, or else the module's toolbar"),
         u"game.vsav --piece \"3rd Foot\""_s,
         {{u"piece"_s, Tr::tr("The piece's id or name."), u"PIECE"_s},
          {u"deck"_s, Tr::tr("The deck's name."), u"DECK"_s}},
         runMenu}};
}

} // namespace hexlens
