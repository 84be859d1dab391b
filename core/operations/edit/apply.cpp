#include "core/gamepack/calculators/move_audit.h"
#include "core/gamepack/model/lists.h"
#include "core/operations/edit/agent_rules.h"
#include "core/operations/edit/beginning.h"
#include "core/operations/edit/game_output.h"
#include "core/operations/edit/line_of_play.h"
#include "core/operations/edit/phase_orders.h"
#include "core/operations/pack/news.h"
#include "core/queries/summary.h"
#include "core/session/apply_orders.h"
#include "core/session/new_session.h"
#include "core/session/outcome.h"

#include <QDir>

namespace hexlens::operations {
namespace {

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

/// What the module's start-up commands said, if they ran between these steps.
QJsonArray chatBetween(const Game& game, qsizetype from, qsizetype to)
{
    QStringList chat;
    for (qsizetype step = from + 1; step <= to; ++step)
        chat += game.timeline[step].outcome.chat;
    return QJsonArray::fromStringList(chat);
}

/// A new game's start-up commands are part of the outcome. Those of a game in progress are told apart.
Answer outcomeOf(const Call& call, const QString& headline, const OrdersRun& run, const OpenedGame& opened)
{
    const Session& edited = run.session;
    const Game& game = edited.game();
    const qsizetype firstStep = isFromModule(opened.game.origin) ? opened.step : run.firstStep;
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
    if (firstStep > opened.step)
        answer.json.insert("start_up_chat"_L1, chatBetween(game, opened.step, firstStep));
    // What the module's own automation could not do.
    QStringList faults = answer.json.value("warnings"_L1).toVariant().toStringList() + run.warnings;
    if (!faults.isEmpty())
        answer.json.insert("warnings"_L1, QJsonArray::fromStringList(faults));
    faults.removeDuplicates();
    for (const QString& fault : pack::atMost(5, faults))
        answer.text += u'\n' + u"Warning: %1"_s.arg(fault);
    return answer;
}

Result<Answer> dryRun(const Call& call, const OpenedGame& opened, const Beginning& beginning)
{
    const auto answerWith = [&](const OrdersRun& tried, const QJsonValue& withheld) {
        Answer answer = outcomeOf(call, u"Nothing was written. The orders would do this:"_s, tried, opened);
        if (withheld.isString()) {
            answer.text += u'\n' + withheld.toString();
            answer.json.insert("withheld"_L1, withheld);
        }
        return answer;
    };
    if (std::ranges::any_of(beginning.session.batches(), &Session::Batch::triesChance))
        return answerWith({Session(opened.game), opened.step},
                          Tr::tr("The module's start-up commands roll, shuffle or "
                                 "draw. A dry run shows neither them nor the orders."));
    const Result<Preview> preview = previewOrders(beginning.session, beginning.step, call.viewpoint(),
                                                  beginning.orders, beginning.startUp);
    TRY(preview);
    return answerWith(preview->run, preview->outcome["withheld"_L1]);
}

Result<QByteArray> replyOf(const Call& call, Session edited, qsizetype firstStep)
{
    edited.startRecording(edited.isEdited() ? firstStep : edited.lastStep());
    return bytesOfRecording(edited, audienceOf(call));
}

Result<QByteArray> editedFile(const Call& call, const GameOutput& output, const Session& edited,
                              qsizetype firstStep, bool addsToLog)
{
    if (!output.isLog())
        return bytesOfStep(edited, edited.isEdited() ? edited.lastStep() : firstStep, audienceOf(call));
    if (addsToLog && edited.game().kind == Game::Kind::Log)
        return bytesAsOpened(edited, audienceOf(call), {output.path()});
    return replyOf(call, edited, firstStep);
}

/// A save keeps no dice, so the steps that led to it go into a log beside it.
Result<void> writeLogBeside(const Call& call, const QString& save, const Session& edited, qsizetype firstStep)
{
    const QString base = save.chopped(5) + "-rolls"_L1;
    QString path = base + ".vlog"_L1;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = u"%1-%2.vlog"_s.arg(base, QString::number(number));
    TRY(GameOutput(call, path).answerWith(replyOf(call, edited, firstStep)));
    call.remark(Tr::tr("A save keeps no rolls or draws, so they are in %1.").arg(path));
    return {};
}

Result<void> writeForPerson(const Call& call, GameOutput& output, const Session& edited, qsizetype firstStep,
                            bool triesChance)
{
    TRY(output.writer().checkNotAnotherTurn(output.path(), edited));
    const Result<QByteArray> bytes = editedFile(call, output, edited, firstStep, call.flag("append"));
    TRY(bytes);
    if (triesChance && !output.isLog() && !call.viewpoint().isReferee)
        TRY(writeLogBeside(call, output.path(), edited, firstStep));
    return output.write(*bytes);
}

Result<void> writeForAgent(const Call& call, GameOutput& output, const Session& edited, qsizetype firstStep,
                           LineOfPlay line)
{
    if (!edited.isEdited())
        return fail(u"The orders change nothing, so no log was written."_s);
    const bool adds = QFileInfo::exists(output.path());
    const Result<QByteArray> log = editedFile(call, output, edited, firstStep, adds);
    TRY(log);
    const Result<QByteArray> bytes =
        line.goOnTo(*log, std::ranges::any_of(edited.batches(), &Session::Batch::triesChance));
    TRY(bytes);
    if (!QDir().mkpath(QFileInfo(output.path()).path()))
        return fail(u"%1: cannot make its folder."_s.arg(output.path()));
    TRY(output.write(*bytes, SafeWriter::Backup::Skip));
    line.keep();
    return {};
}

Answer answerFor(const Call& call, const QString& path, const OrdersRun& run, const OpenedGame& opened)
{
    QString headline = u"Wrote %1. To go on with this turn, give it as both file and output."_s.arg(path);
    QString failure;
    if (run.failure) {
        //: %1 is a sentence that names an order and its fault, and %2 a file
        failure =
            Tr::tr("%1 A roll or a draw had been made by then, so all before that order is written to %2. "
                   "Go on from that file with the rest.")
                .arg(run.failure->message, path);
        headline = failure;
    }
    Answer answer = outcomeOf(call, headline, run, opened);
    answer.failure = failure;
    if (run.failure) {
        answer.json.insert("failed_order"_L1, run.stoppedAt.value_or(0) + 1);
        answer.json.insert("failure"_L1, run.failure->message);
    }
    return answer;
}

Result<Beginning> beginningOf(const Call& call, const OpenedGame& opened, bool startsLog)
{
    Result<Beginning> beginning = Beginning::of(call, opened, call.flag("dry_run"));
    TRY(beginning);
    TRY(spellOutPhases(*beginning, call));
    if (startsLog)
        TRY(carryPhaseOver(*beginning, call));
    return beginning;
}

Result<Answer> carryOut(Call& call)
{
    const AgentLimits* agent = call.context().agent();
    const Result<QString> path = agent ? agent->folder.resolve(call.text("output")) : call.text("output");
    TRY(path);
    GameOutput output(call, *path);
    if (agent == nullptr && !output.isLog() && !output.isSave())
        return call.wrongCall(
            Tr::tr("apply needs -o with a name that ends in .vlog or .vsav, or --dry-run."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    output.writer().protect(opened->game);
    std::optional<LineOfPlay> line;
    if (agent != nullptr) {
        if (!output.isLog())
            return fail(u"Give \"output\", with a name that ends in .vlog, or \"dry_run\"."_s);
        TRY(checkMayWrite(*path, *opened, call.viewpoint(), line.emplace(call, opened->game).isOwnLog()));
        TRY(line->checkIsTheOnlyOne(*agent));
    }
    const bool addsToLog = line ? QFileInfo::exists(*path) : call.flag("append");
    const Result<Beginning> beginning = beginningOf(call, *opened, output.isLog() && !addsToLog);
    TRY(beginning);
    const Result<OrdersRun> run = playOrders(beginning->session, beginning->step, call.viewpoint(),
                                             beginning->orders, {}, beginning->startUp);
    if (!run)
        return fail(Tr::tr("Nothing was done. %1").arg(run.error().message));
    const bool triesChance = std::ranges::any_of(run->session.batches(), &Session::Batch::triesChance);
    TRY(line ? writeForAgent(call, output, run->session, opened->step, *line)
             : writeForPerson(call, output, run->session, opened->step, triesChance));
    call.context().keepPreferences(*opened->game.module, run->preferences);
    return answerFor(call, *path, *run, *opened);
}

Result<Answer> runApply(Call& call)
{
    if (const AgentLimits* agent = call.context().agent(); agent != nullptr && !call.viewpoint().isReferee)
        TRY(refuseOtherSeats(call.json("orders").toArray(), *agent));
    if (!call.flag("dry_run"))
        return carryOut(call);
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Result<Beginning> beginning = beginningOf(call, *opened, false);
    TRY(beginning);
    return dryRun(call, *opened, *beginning);
}

/// A model gets the changes as sentences, without the long rows of the pieces, and always the same fields.
QJsonObject briefOutcome(QJsonObject json)
{
    return {
        {"changes"_L1, json.take("changes"_L1)},
        {"chat"_L1, json.take("brief_chat"_L1)},
        {"turn"_L1, json.take("turn"_L1)},
        {"pack_warnings"_L1, json.take("pack_warnings"_L1)},
        {"warnings"_L1, json.take("warnings"_L1).toArray()},
        {"withheld"_L1, textOrNull(json.take("withheld"_L1).toString())},
        {"failed_order"_L1, json.contains("failed_order"_L1) ? json.take("failed_order"_L1) : QJsonValue()},
        {"failure"_L1, textOrNull(json.take("failure"_L1).toString())}};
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
        .summary = Tr::tr("Run a JSON list of orders into a new log or save"),
        .parameters = parameters,
        .run = runApply,
        .defaultStep = DefaultStep::End,
        .effect = Operation::Effect::Adds,
        .verb = VerbForm{.example = u"received.vlog --orders turn.json -o reply.vlog"_s,
                         .isForPrograms = true,
                         .alwaysPrintsJson = true},
        .tool = ToolForm{
            .description =
                u"Carry out orders into a VASSAL log. Hexlens rolls the dice, and a roll or draw always stands, even if a later order fails. It warns of moves that break the pack's rules, but makes them."_s,
            .reshape = briefOutcome}};
}

} // namespace hexlens::operations
