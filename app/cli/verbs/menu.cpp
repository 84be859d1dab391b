#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/play/menus.h"
#include "core/play/toolbar.h"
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
    TRY(opened);
    const GameState& truth = opened->game.timeline[opened->step].state;
    if (!call.has("piece") && !call.has("deck")) {
        printToolbar(call, truth);
        return Exit::Success;
    }
    const Result<const Entity*> owner = call.has("deck") ? findDeck(opened->view, call.value("deck"))
                                                         : findPiece(opened->view, call.value("piece"));
    const Result<QList<MenuRow>> rows =
        owner ? menuOf(truth, call.viewpoint(), (*owner)->id) : fail(owner.error());
    TRY(rows);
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

} // namespace

Verb menuVerb()
{
    return {u"menu"_s,
            Tr::tr("List a piece's or a deck's menu, or else the module's toolbar"),
            u"game.vsav --piece \"3rd Foot\""_s,
            {{u"piece"_s, Tr::tr("The piece's id or name."), u"PIECE"_s},
             {u"deck"_s, Tr::tr("The deck's name."), u"DECK"_s}},
            runMenu};
}

} // namespace hexlens
