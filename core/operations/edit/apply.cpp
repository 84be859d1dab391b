#include "core/gamepack/calculators/move_audit.h"
#include "core/operations/edit/agent_rules.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/pack/news.h"
#include "core/queries/summary.h"
#include "core/session/apply_orders.h"
#include "core/session/new_session.h"
#include "core/session/outcome.h"

#include <QDir>

namespace hexlens::operations {
namespace {

/// The game as the orders find it.
struct Beginning {
    Session session;
    qsizetype step;
};

/// A new game begins with the module's start-up commands.
Result<Beginning> beginningOf(const OpenedGame& opened, const Viewpoint& viewpoint)
{
    const Game& game = opened.game;
    if (!isFromModule(game.origin) || opened.step < game.timeline.stepCount())
        return Beginning{Session(game), opened.step};
    const Result<Session> started = startNewGame(game, {viewpoint});
    TRY(started);
    return Beginning{*started, started->lastStep()};
}

QJsonArray warnOfMoves(const Call& call, const Game& game, qsizetype from, qsizetype to)
{
    const Result<pack::Pack::Pointer> rules = call.context().rules(*game.module, false);
    if (!rules) {
        call.warn(Tr::tr("The moves were not checked. %1").arg(rules.error().message));
        return {};
    }
    QJsonArray rows;
    for (const pack::MoveWarning& warning :
         pack::MoveAudit::of(game.timeline, from, to, call.viewpoint(), *rules).warnings) {
        call.warn(warning.toText());
        rows.append(warning.toJson());
    }
    return rows;
}

Answer outcomeOf(const Call& call, const QString& headline, const Session& edited, qsizetype firstStep)
{
    const Game& game = edited.game();
    const qsizetype last = edited.isEdited() ? edited.lastStep() : firstStep;
    if (const QString warning = customCodeWarning(*game.module);
        !warning.isEmpty() && std::ranges::any_of(edited.batches(), &Session::Batch::isPlay))
        call.warn(warning);
    const pack::News news = pack::News::of(game, firstStep, last, call.viewpoint());
    Answer answer{(QStringList{headline} + news.lines()).join(u'\n'),
                  outcomeJson(edited, firstStep, call.viewpoint())};
    answer.json.insert("changes"_L1, QJsonArray::fromStringList(news.changes));
    answer.json.insert("brief_chat"_L1, QJsonArray::fromStringList(news.chat));
    answer.json.insert("turn"_L1,
                       textOrNull(turnText(GameView(game.timeline[last].state, call.viewpoint()))));
    answer.json.insert("pack_warnings"_L1, warnOfMoves(call, game, firstStep, last));
    // What the module's own automation could not do.
    QStringList faults = answer.json.value("warnings"_L1).toVariant().toStringList();
    faults.removeDuplicates();
    for (const QString& fault : pack::atMost(5, faults))
        answer.text += u'\n' + u"Warning: %1"_s.arg(fault);
    return answer;
}

Result<Answer> tryOrders(const Call& call, const OpenedGame& opened, const Beginning& beginning)
{
    const auto answerWith = [&](const Session& tried, const QJsonValue& withheld) {
        Answer answer =
            outcomeOf(call, u"Nothing was written. The orders would do this:"_s, tried, opened.step);
        if (withheld.isString()) {
            answer.text += u'\n' + withheld.toString();
            answer.json.insert("withheld"_L1, withheld);
        }
        return answer;
    };
    if (std::ranges::any_of(beginning.session.batches(),
                            [](const Session::Batch& batch) { return batch.usesChance || batch.drawsCard; }))
        return answerWith(Session(opened.game), Tr::tr("The module's start-up commands roll, shuffle or "
                                                       "draw. A dry run shows neither them nor the orders."));
    const Result<Preview> preview =
        previewOrders(beginning.session, beginning.step, call.viewpoint(), call.json("orders").toArray());
    TRY(preview);
    return answerWith(preview->session, preview->outcome["withheld"_L1]);
}

Result<QByteArray> editedFile(const Call& call, Session edited, qsizetype firstStep, bool addsToLog)
{
    if (!call.text("output").endsWith(".vlog"_L1, Qt::CaseInsensitive))
        return bytesOfStep(edited, edited.isEdited() ? edited.lastStep() : firstStep, audienceOf(call));
    if (addsToLog && edited.game().kind == Game::Kind::Log)
        return bytesAsOpened(edited, audienceOf(call));
    edited.startRecording(edited.isEdited() ? firstStep : edited.lastStep());
    return bytesOfRecording(edited, audienceOf(call));
}

Result<Answer> carryOut(const Call& call, const OpenedGame& opened, const Beginning& beginning)
{
    const AgentLimits* agent = call.context().agent();
    const Result<QString> path =
        agent ? logToWrite(call.text("output"), opened, *agent) : call.text("output");
    TRY(path);
    const Result<Session> edited =
        applyOrders(beginning.session, beginning.step, call.viewpoint(), call.json("orders").toArray());
    if (!edited)
        return fail(Tr::tr("Nothing was done. %1").arg(edited.error().message));
    if (agent != nullptr && !edited->isEdited())
        return fail(u"The orders change nothing, so no log was written."_s);
    const bool agentAdds = agent != nullptr && QFileInfo::exists(*path);
    const Result<QByteArray> bytes = editedFile(call, *edited, opened.step, agentAdds || call.flag("append"));
    TRY(bytes);
    if (agent != nullptr && !QDir().mkpath(QFileInfo(*path).path()))
        return fail(u"%1: cannot make its folder."_s.arg(*path));
    TRY(writeGame(call, SafeWriter(opened.game), *path, *bytes,
                  agentAdds ? SafeWriter::Backup::Skip : SafeWriter::Backup::Keep));
    return outcomeOf(call,
                     u"Wrote %1. To go on with this turn, give it as both file and output."_s.arg(*path),
                     *edited, opened.step);
}

Result<Answer> runApply(Call& call)
{
    const AgentLimits* agent = call.context().agent();
    const QString output = call.text("output").toLower();
    if (agent == nullptr && !call.flag("dry_run") && !output.endsWith(".vlog"_L1)
        && !output.endsWith(".vsav"_L1))
        return call.wrongCall(
            Tr::tr("apply needs -o with a name that ends in .vlog or .vsav, or --dry-run."));
    if (agent != nullptr && !call.viewpoint().isReferee)
        TRY(refuseOtherSeats(call.json("orders").toArray(), *agent));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Result<Beginning> beginning = beginningOf(*opened, call.viewpoint());
    TRY(beginning);
    return call.flag("dry_run") ? tryOrders(call, *opened, *beginning) : carryOut(call, *opened, *beginning);
}

/// A model gets the changes as sentences, without the long rows of the pieces, and always the same fields.
QJsonObject briefOutcome(QJsonObject json)
{
    return {{"changes"_L1, json.take("changes"_L1)},
            {"chat"_L1, json.take("brief_chat"_L1)},
            {"turn"_L1, json.take("turn"_L1)},
            {"pack_warnings"_L1, json.take("pack_warnings"_L1)},
            {"warnings"_L1, json.take("warnings"_L1).toArray()},
            {"withheld"_L1, textOrNull(json.take("withheld"_L1).toString())}};
}

} // namespace

Operation applyOperation()
{
    QList<Parameter> parameters = gameParameters().first(2); // an agent's orders go on from the end
    parameters += {
        Parameter{"orders", Parameter::Type::Orders, Tr::tr("The list of orders; - is standard input."), true}
            .toldToTools(
                u"Such as {\"do\": \"move\", \"piece\": \"kqzt\", \"to\": \"0803\", \"play\": true}, "
                "{\"do\": \"roll\"} or {\"do\": \"turn\", \"to\": \"next\"}. \"guide\" has the rest."_s),
        outputParameter(u"A new .vlog for your reply; or the same as \"file\", to add to your reply."_s),
        flagParameter("dry_run", Tr::tr("Print what would change, and write nothing."))
            .toldToTools(u"Write nothing, and show the changes and warnings up to the first roll or draw."_s),
        flagParameter("append", Tr::tr("Keep the log's own steps in front of the new ones."))
            .only(Parameter::Offer::ToVerb),
        vassal37Parameter(),
        packParameter(),
        jsonParameter()};
    return {
        .name = u"apply"_s,
        .summary = Tr::tr("Run a JSON list of orders, all or none, into a new log or save"),
        .parameters = parameters,
        .run = runApply,
        .defaultStep = DefaultStep::End,
        .effect = Operation::Effect::Adds,
        .verb = VerbForm{.example = u"received.vlog --orders turn.json -o reply.vlog"_s,
                         .isForPrograms = true,
                         .alwaysPrintsJson = true},
        .tool = ToolForm{
            .description =
                u"Carry out orders, all or none, into a VASSAL log. Hexlens rolls the dice. It warns of moves that break the pack's rules, but makes them."_s,
            .reshape = briefOutcome}};
}

} // namespace hexlens::operations
