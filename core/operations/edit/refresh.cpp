#include "core/session/refresh.h"

#include "core/base/json.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

Answer refreshAnswer(const Refresh& refresh)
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

Result<Answer> runRefresh(Call& call)
{
    const bool isDry = call.flag("dry_run");
    GameOutput output(call, call.text("output"));
    if (!isDry && !output.isSave())
        return call.wrongCall(Tr::tr("refresh needs -o with a name that ends in .vsav, or --dry-run."));
    if (call.has("step"))
        return call.wrongCall(
            Tr::tr("refresh takes a log at its end. For an earlier step, save that step first."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    if (opened->game.origin == Origin::NewGame || opened->game.origin == Origin::Board)
        return call.wrongCall(Tr::tr("refresh needs a save, a log, or a module with --setup."));
    output.writer().protect(opened->game);
    const Result<Refresh> refresh = Refresh::of(Session(opened->game), call.viewpoint(),
                                                {call.flag("by_name"), call.flag("decks")}, audienceOf(call));
    TRY(refresh);
    Answer answer = refreshAnswer(*refresh);
    if (refresh->count(RefreshRow::Outcome::Loss) > 0 && !call.flag("allow_loss"))
        answer.failure =
            Tr::tr("Nothing was written, since some state would be lost. To accept that, add --allow-loss.");
    else if (!isDry)
        TRY(output.write(refresh->save));
    return answer;
}

} // namespace

Operation refreshOperation()
{
    return {
        .name = u"refresh"_s,
        .summary = Tr::tr("Bring a save, or the end of a log, up to a new version of its module"),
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
