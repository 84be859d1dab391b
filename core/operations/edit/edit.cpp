#include "core/design/orders/design_orders.h"
#include "core/design/parts/blank_module.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/edit/refresh_answer.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"

#include <QDir>

namespace hexlens::operations {
namespace {

Result<Design> designToEdit(const Call& call)
{
    const Result<ModuleDraft> draft = call.flag("blank") ? blankModule(call.text("output", u"module.vmod"_s))
                                                         : ModuleDraft::open(call.files().first());
    TRY(draft);
    const ModuleLibrary library = ModuleLibrary::load();
    return Design(*draft, {library.findBoards(draft->path()), library.extensionsFolder});
}

void warnOfExtensions(const Call& call, const Module& module, const QString& output)
{
    const QFileInfo file(output);
    if (const QString folder = file.completeBaseName() + "_ext"_L1;
        !module.extensions().isEmpty() && !file.dir().exists(folder))
        call.warn(
            Tr::tr("The new file finds the module's extensions only in a folder called %1.").arg(folder));
}

/// It adds to the answer what has become of them.
Result<ModuleDraft> withSetUpsUpdated(const Call& call, const Design& design, Answer& answer)
{
    ModuleDraft draft = design.draft();
    call.showTask(Tr::tr("Updating the set-ups"));
    const Result<UpdatedSetUps> setUps =
        updateSetUps(design.module(), draft, call.viewpoint(), {.updatesDecks = true});
    TRY(setUps);
    const Answer about = answerAbout(*setUps, call);
    QJsonArray losses;
    for (const QJsonObject& row : about.rows) {
        if (row["outcome"_L1] != "loss"_L1)
            continue;
        losses.append(row);
        answer.text += u'\n'
                       + printable(u"%1: %2: %3"_s.arg(row["setup"_L1].toString(), row["name"_L1].toString(),
                                                       row["text"_L1].toString()));
    }
    QJsonArray names;
    for (const auto& [name, refresh] : setUps->updated) {
        names.append(name);
        answer.text += u"\n%1: %2"_s.arg(printable(name), refresh.summary());
    }
    answer.json.insert("setups"_L1, names);
    answer.json.insert("losses"_L1, losses);
    if (setUps->hasLoss() && !call.flag("allow_loss"))
        answer.failure = refusalOfLoss();
    return draft;
}

Result<Answer> runEdit(Call& call)
{
    if (call.files().size() != (call.flag("blank") ? 0 : 1))
        return call.wrongCall(Tr::tr("edit needs one module, or --blank."));
    if (!call.flag("dry_run") && !call.text("output").endsWith(".vmod"_L1, Qt::CaseInsensitive))
        return call.wrongCall(Tr::tr("edit needs -o with a name that ends in .vmod, or --dry-run."));
    GameOutput output = GameOutput::forModule(call, call.text("output"));
    const Result<Design> opened = designToEdit(call);
    TRY(opened);

    Design design = *opened;
    EditReport report;
    const QJsonArray orders = call.json("orders").toArray();
    for (qsizetype i = 0; i < orders.size(); ++i) {
        call.showTask(Tr::tr("Working"), i, orders.size());
        const Result<Edited> edited = applyDesignOrder(design, orders[i]);
        if (!edited)
            return fail(edited.error().in(Tr::tr("Order %1").arg(i + 1)));
        design = edited->design;
        report.append(edited->report);
    }
    QStringList lines = report.text().split(u'\n');
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return printable(line); });
    Answer answer{.text = lines.join(u'\n'), .json = report.toJson()};
    const bool refreshes =
        !call.flag("no_refresh") && concernsSetUps(opened->tree().root(), design.tree().root());
    const Result<ModuleDraft> draft = refreshes ? withSetUpsUpdated(call, design, answer) : design.draft();
    TRY(draft);
    if (call.flag("dry_run") || !answer.failure.isEmpty())
        return answer;
    const Result<QByteArray> bytes = draft->toBytes();
    TRY(bytes);
    TRY(output.write(*bytes));
    warnOfExtensions(call, *design.module(), output.path());
    return answer;
}

} // namespace

Operation editOperation()
{
    return {.name = u"edit"_s,
            .summary = Tr::tr("Change a module by a list of orders, or make a new one"),
            .parameters = {{.name = "orders",
                            .type = Parameter::Type::Orders,
                            .description = Tr::tr(
                                "The orders, as a JSON list. With -, they are read from standard input."),
                            .valueName = u"FILE"_s},
                           flagParameter("blank", Tr::tr("Begin with a new module that plays.")),
                           flagParameter("no_refresh", Tr::tr("Leave the module's set-ups as they are.")),
                           flagParameter("allow_loss", Tr::tr("Write even if some state cannot be kept.")),
                           flagParameter("dry_run", Tr::tr("Print what would change, and write nothing.")),
                           outputParameter()},
            .run = runEdit,
            .effect = Operation::Effect::Replaces,
            .verb = VerbForm{.example = u"game.vmod --orders changes.json -o game-2.vmod"_s,
                             .files = u"[MODULE]"_s,
                             .filesHelp = Tr::tr("The module to change."),
                             .needsFile = false,
                             .takesSample = false}};
}

} // namespace hexlens::operations
