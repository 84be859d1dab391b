#include "app/cli/verbs/verbs.h"
#include "core/play/order_reader.h"
#include "core/play/writers.h"
#include "core/report/chat.h"
#include "core/report/piece_list.h"

namespace hexlens {
namespace {

QJsonObject outcomeJson(const GameView& before, const GameView& after, const QJsonArray& chat)
{
    Inquiry inquiry;
    const auto rowIn = [&](const GameView& view, const PieceId& id) {
        const Entity* entity = view.entities().find(id);
        if (!entity || !entity->isPiece())
            return QJsonObject();
        const PieceInPlay piece(view.reading(inquiry), *entity);
        QJsonObject row = pieceJson(piece);
        row.insert("state"_L1, stateJson(piece));
        return row;
    };
    QJsonArray changed;
    QJsonArray added;
    QJsonArray removed;
    for (const PieceId& id : after.entities().idsThatMayDiffer(before.entities())) {
        const QJsonObject old = rowIn(before, id);
        const QJsonObject row = rowIn(after, id);
        if (row == old)
            continue;
        if (row.isEmpty())
            removed.append(id.text());
        else
            (old.isEmpty() ? added : changed).append(row);
    }
    QJsonObject globals;
    for (const PropertyIndex index : after.state().propertiesChangedSince(before.state()))
        globals.insert(after.module().propertyKey(index), after.state().property(index));
    return {{"changed"_L1, changed},
            {"added"_L1, added},
            {"removed"_L1, removed},
            {"globals"_L1, globals},
            {"chat"_L1, chat}};
}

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

Result<Exit> runApply(Invocation& call)
{
    const QString output = call.value("o").toLower();
    if (!call.has("orders"))
        return call.wrongCall(Tr::tr("apply needs --orders FILE."));
    if (!call.has("dry-run") && !output.endsWith(".vlog"_L1) && !output.endsWith(".vsav"_L1))
        return call.wrongCall(
            Tr::tr("apply needs -o with a name that ends in .vlog or .vsav, or --dry-run."));
    call.keepOutputForVerb();
    const Result<QString> text = Invocation::readText(call.value("orders"));
    if (!text)
        return fail(text.error());
    const Result<QJsonArray> orders = parseOrders(*text);
    if (!orders)
        return fail(orders.error().in(call.value("orders")));
    const Result<OpenedGame> opened =
        call.open(call.request(call.files()), call.has("step") ? call.value("step") : u"end"_s);
    if (!opened)
        return fail(opened.error());
    const Result<Session> edited =
        applyOrders(Session(opened->game), opened->step, call.viewpoint(), *orders);
    if (!edited)
        return fail(edited.error().in(call.value("orders")));

    const qsizetype last = edited->isEdited() ? edited->lastStep() : opened->step;
    if (!call.has("dry-run")) {
        const Result<void> written =
            call.writeGame(SafeWriter(opened->game), editedFile(call, *edited, opened->step, last));
        if (!written)
            return fail(written.error());
    }
    const Timeline& timeline = edited->game().timeline;
    QJsonArray chat;
    for (qsizetype step = opened->step + 1; step <= last; ++step) {
        for (const QString& line : timeline[step].outcome.chat)
            chat.append(ChatLine::parse(line, *opened->game.module).plainText());
    }
    call.print(outcomeJson(opened->view, GameView(timeline[last].state, call.viewpoint()), chat));
    return Exit::Success;
}

} // namespace

Verb applyVerb()
{
    return {u"apply"_s,
            Tr::tr("Run a JSON list of orders, all or none, into a new log or save"),
            u"received.vlog --orders turn.json -o reply.vlog"_s,
            {{u"orders"_s, Tr::tr("The list of orders; - is standard input."), u"FILE"_s},
             {u"dry-run"_s, Tr::tr("Print what would change, and write nothing.")},
             {u"append"_s, Tr::tr("Keep the log's own steps in front of the new ones.")},
             vassal37Option()},
            runApply};
}

} // namespace hexlens
