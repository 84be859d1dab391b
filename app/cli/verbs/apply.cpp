#include "app/cli/pack/pack_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/play/new_session.h"
#include "core/play/order_reader.h"
#include "core/play/outcome.h"
#include "core/play/writers.h"

namespace hexlens {
namespace {

Result<QByteArray> editedFile(const Invocation& call, Session edited, qsizetype firstStep, qsizetype lastStep)
{
    const Audience audience = call.has("for-3.7") ? Audience::Vassal37 : Audience::AsRead;
    if (!call.value("o").endsWith(".vlog"_L1, Qt::CaseInsensitive))
        return bytesOfStep(edited, lastStep, audience);
    if (call.has("append") && edited.game().kind == Game::Kind::Log)
        return bytesAsOpened(edited, audience);
    edited.startRecording(edited.isEdited() ? firstStep : edited.lastStep());
    return bytesOfRecording(edited, audience);
}

void printOutcome(Invocation& call, QJsonObject outcome, const Session& edited, qsizetype firstStep)
{
    outcome.insert("pack_warnings"_L1, warnOfMoves(call, edited.game(), firstStep,
                                                   edited.isEdited() ? edited.lastStep() : firstStep));
    call.print(outcome);
}

Result<Exit> runApply(Invocation& call)
{
    const QString output = call.value("o").toLower();
    if (!call.has("orders"))
        return call.wrongCall(Tr::tr("apply needs --orders FILE."));
    if (!call.has("dry-run") && !output.endsWith(".vlog"_L1) && !output.endsWith(".vsav"_L1))
        return call.wrongCall(
            Tr::tr("apply needs -o with a name that ends in .vlog or .vsav, or --dry-run."));
    call.keepOutputForVerb();
    const Result<QString> text = call.readText(call.value("orders"));
    TRY(text);
    const Result<QJsonArray> orders = parseOrders(*text);
    if (!orders)
        return fail(orders.error().in(call.value("orders")));
    const Result<OpenedGame> opened = call.openAtEnd();
    TRY(opened);
    if (call.has("dry-run")) {
        const Result<Preview> preview =
            previewOrders(Session(opened->game), opened->step, call.viewpoint(), *orders);
        if (!preview)
            return fail(preview.error().in(call.value("orders")));
        printOutcome(call, preview->outcome, preview->session, opened->step);
        return Exit::Success;
    }
    const Result<Session> edited =
        applyOrders(Session(opened->game), opened->step, call.viewpoint(), *orders);
    if (!edited)
        return fail(edited.error().in(call.value("orders")));

    const qsizetype last = edited->isEdited() ? edited->lastStep() : opened->step;
    if (const QString warning = customCodeWarning(*opened->game.module);
        !warning.isEmpty() && std::ranges::any_of(edited->batches(), &Session::Batch::isPlay))
        call.complain(warning);
    const Result<void> written =
        call.writeGame(SafeWriter(opened->game), editedFile(call, *edited, opened->step, last));
    TRY(written);
    printOutcome(call, outcomeJson(*edited, opened->step, call.viewpoint()), *edited, opened->step);
    return Exit::Success;
}

} // namespace

Verb applyVerb()
{
    return {.name = u"apply"_s,
            .summary = Tr::tr("Run a JSON list of orders, all or none, into a new log or save"),
            .example = u"received.vlog --orders turn.json -o reply.vlog"_s,
            .options = {{u"orders"_s, Tr::tr("The list of orders; - is standard input."), u"FILE"_s},
                        {u"dry-run"_s, Tr::tr("Print what would change, and write nothing.")},
                        {u"append"_s, Tr::tr("Keep the log's own steps in front of the new ones.")},
                        vassal37Option(),
                        packOption()},
            .run = runApply,
            .isForPrograms = true};
}

} // namespace hexlens
