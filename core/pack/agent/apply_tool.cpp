#include "core/archive/files.h"
#include "core/pack/agent/tool.h"
#include "core/pack/calculators/move_audit.h"
#include "core/pack/questions/news.h"
#include "core/play/new_session.h"
#include "core/play/order_reader.h"
#include "core/play/outcome.h"
#include "core/play/safe_writer.h"
#include "core/play/writers.h"
#include "core/report/summary.h"

#include <QDir>

namespace hexlens::pack {
namespace {

/// Another side's seat would show that side's secrets. The orders are looked at before they run, since
/// one between a `join` and a `leave` could already tell something by its error.
Result<void> refuseOtherSeats(const QJsonArray& orders, const DeskSettings& settings)
{
    for (const QJsonValue order : orders) {
        const QString side = order["side"_L1].toVariant().toString();
        if (settings.viewpoint.isReferee || side.isEmpty() || folded(order["do"_L1].toString()) != "join"_L1)
            continue;
        if (settings.side.isEmpty())
            return fail(u"You may join only the side that the server was started with. Ask the user to "
                        "give it --side."_s);
        if (folded(side) != folded(settings.side))
            return fail(u"You may join only as %1."_s.arg(settings.side));
    }
    return {};
}

/// A log is only ever added to, so nothing that was sent or rolled can be lost.
Result<QString> outputPath(const Desk& desk, const Position& position, const Arguments& arguments)
{
    const QString name = arguments.text("output");
    Result<QString> path = desk.folder().resolve(name);
    if (path && !path->endsWith(".vlog"_L1, Qt::CaseInsensitive))
        return fail(u"Give \"output\", with a name that ends in .vlog, or \"dry_run\"."_s);
    if (!path || !QFileInfo::exists(*path))
        return path;
    const Game& game = position.game;
    TRY(SafeWriter(game).checkNotDamaged(*path));
    if (game.kind != Game::Kind::Log
        || QFileInfo(game.sourceAt(position.step).save->path).canonicalFilePath() != *path)
        return fail(u"%1 exists, and is never overwritten. To add to it, give it as \"file\" too; or "
                    "choose a new name."_s.arg(name));
    return path;
}

Result<void> writeLog(Session edited, qsizetype firstStep, const QString& path)
{
    edited.startRecording(firstStep);
    const Result<QByteArray> bytes =
        QFileInfo::exists(path) ? bytesAsOpened(edited) : bytesOfRecording(edited);
    if (bytes && !QDir().mkpath(QFileInfo(path).path()))
        return fail(u"%1: cannot make its folder."_s.arg(path));
    TRY(bytes);
    return writeAtomically(path, *bytes);
}

Answer outcomeOf(const QString& headline, const Position& position, const Session& edited)
{
    const Game& game = edited.game();
    const News news = News::of(game, position.step, edited.lastStep(), position.viewpoint);
    Answer answer{(QStringList{headline} + news.lines()).join(u'\n'), news.toJson()};
    QJsonArray warnings;
    for (const MoveWarning& warning :
         MoveAudit::of(game.timeline, position.step, edited.lastStep(), position.viewpoint, position.pack)
             .warnings) {
        answer.text += u'\n' + u"Warning: %1"_s.arg(warning.toText());
        warnings.append(warning.toJson());
    }
    // What the module's own automation could not do.
    QStringList faults;
    for (const Session::Batch& batch : edited.batches())
        faults += batch.warnings;
    faults.removeDuplicates();
    for (const QString& fault : atMost(5, faults))
        answer.text += u'\n' + u"Warning: %1"_s.arg(fault);
    answer.json.insert("withheld"_L1, QJsonValue());
    answer.json.insert("pack_warnings"_L1, warnings);
    answer.json.insert("warnings"_L1, QJsonArray::fromStringList(faults));
    answer.json.insert("turn"_L1, textOrNull(turnText(
                                      GameView(game.timeline[edited.lastStep()].state, position.viewpoint))));
    return answer;
}

Result<Answer> tryOrders(const Position& position, const QJsonArray& orders)
{
    const Result<Preview> preview =
        previewOrders(Session(position.game), position.step, position.viewpoint, orders);
    TRY(preview);
    Answer answer =
        outcomeOf(u"Nothing was written. The orders would do this:"_s, position, preview->session);
    if (preview->withheldFrom) {
        const QJsonValue withheld = preview->outcome["withheld"_L1];
        answer.text += u'\n' + withheld.toString();
        answer.json.insert("withheld"_L1, withheld);
    }
    return answer;
}

/// A new game begins with the module's start-up commands.
Result<Session> carryOut(const Position& position, const QJsonArray& orders)
{
    const Game& game = position.game;
    const bool isNew =
        game.kind == Game::Kind::Module || game.save.path.startsWith(game.module->path() + u':');
    const Result<Session> start = isNew ? startNewGame(game, {position.viewpoint}) : Session(game);
    return start ? applyOrders(*start, start->lastStep(), position.viewpoint, orders) : start;
}

Result<Answer> runApply(Desk& desk, const Arguments& arguments)
{
    const QJsonArray orders = arguments.json("orders").toArray();
    const Result<void> allowed = refuseOtherSeats(orders, desk.settings());
    const Result<Position> position = allowed ? desk.position(arguments) : fail(allowed.error());
    TRY(position);
    if (arguments.flag("dry_run"))
        return tryOrders(*position, orders);
    const Result<QString> output = outputPath(desk, *position, arguments);
    const Result<Session> edited = output ? carryOut(*position, orders) : fail(output.error());
    if (!edited)
        return fail(u"Nothing was done. %1"_s.arg(edited.error().message));
    if (!edited->isEdited())
        return fail(u"The orders change nothing, so no log was written."_s);
    TRY(writeLog(*edited, position->step, *output));
    return outcomeOf(u"Wrote %1. To go on with this turn, give it as both file and output."_s.arg(*output),
                     *position, *edited);
}

} // namespace

Tool applyTool()
{
    using enum Parameter::Type;
    QList<Parameter> parameters = positionParameters().first(2); // orders go on from the end
    parameters +=
        {{"orders", Orders,
          u"Such as {\"do\": \"move\", \"piece\": \"kqzt\", \"to\": \"0803\", \"play\": true}, "
          "{\"do\": \"roll\"} or {\"do\": \"turn\", \"to\": \"next\"}. \"guide\" has the rest."_s,
          true},
         {"output", Text, u"A new .vlog for your reply; or the same as \"file\", to add to your reply."_s},
         {"dry_run", Flag,
          u"Write nothing, and show the changes and warnings up to the first roll or draw."_s},
         jsonParameter()};
    return {u"apply"_s,
            u"Carry out orders, all or none, into a VASSAL log. Hexlens rolls the dice. It warns of "
            "moves that break the pack's rules, but makes them."_s,
            parameters, runApply, Tool::Effect::Adds};
}

} // namespace hexlens::pack
