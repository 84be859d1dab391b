#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/play/menus.h"
#include "core/play/start_up.h"
#include "core/play/toolbar.h"
#include "core/queries/chat.h"

namespace hexlens::operations {
namespace {

QStringList tableRow(qsizetype number, const QStringList& path, const QString& text, const Key& key,
                     bool isEnabled)
{
    return {QString::number(number), QString(2 * path.size(), u' ') + printable(withoutMarkup(text)),
            key.name.isEmpty() ? key.text() : QString(), isEnabled ? QString() : Tr::tr("disabled")};
}

Answer toolbarRows(const GameState& truth, const Viewpoint& viewpoint)
{
    Answer answer;
    QList<QStringList> table;
    for (const ToolbarButton& button : toolbarOf(truth, viewpoint)) {
        answer.rows.append(button.toJson(*truth.module));
        table.append(tableRow(button.index, {}, (button.path + QStringList{button.text}).join(" / "_L1),
                              button.key, button.isEnabled)
                     + QStringList{button.map ? truth.module->map(*button.map).name : QString()});
    }
    answer.text = alignedTable(table);
    return answer;
}

Result<Answer> runMenu(Call& call)
{
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const auto [truth, viewpoint] =
        StartedUp::of(opened->game.timeline[opened->step].state, call.viewpoint());
    if (!call.has("piece") && !call.has("deck"))
        return toolbarRows(truth, viewpoint);
    const Result<const Entity*> owner = call.has("deck") ? findDeck(opened->view, call.text("deck"))
                                                         : findPiece(opened->view, call.text("piece"));
    TRY(owner);
    const Result<QList<MenuRow>> rows = menuOf(truth, viewpoint, (*owner)->id);
    TRY(rows);
    Answer answer;
    QList<QStringList> table;
    for (const MenuRow& row : *rows) {
        answer.rows.append(row.toJson());
        table.append(tableRow(row.entry, row.path, row.text, row.key, row.isEnabled));
    }
    answer.text = alignedTable(table);
    return answer;
}

} // namespace

Operation menuOperation()
{
    return {.name = u"menu"_s,
            .summary = Tr::tr("List a piece's or a deck's menu, or else the module's toolbar"),
            .parameters = {textParameter("piece", Tr::tr("The piece's id or name."), u"PIECE"_s),
                           textParameter("deck", Tr::tr("The deck's name."), u"DECK"_s)},
            .run = runMenu,
            .verb = VerbForm{.example = u"game.vsav --piece \"3rd Foot\""_s}};
}

} // namespace hexlens::operations
