#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/report/captions.h"
#include "core/report/step_report.h"

namespace hexlens {
namespace {

bool isWanted(const Invocation& call, const StepReport& report)
{
    const QString piece = call.value("piece").trimmed();
    const auto isThePiece = [&](const PieceChange& change) {
        return change.isNoticeable()
               && (change.id.text() == piece || change.latest().name.contains(piece, Qt::CaseInsensitive));
    };
    return (!call.has("piece") || std::ranges::any_of(report.changes.pieces, isThePiece))
           && (!call.has("player")
               || report.player.compare(call.value("player").trimmed(), Qt::CaseInsensitive) == 0)
           && !(call.has("skip-undone") && report.kinds.testFlag(StepKind::Undo));
}

QList<QStringList> stepRows(const StepReport& report)
{
    QList<QStringList> rows{{QString::number(report.step), report.player, report.caption}};
    for (const QString& sentence :
         report.kinds.testFlag(StepKind::NewLog) ? sentencesOf(report.changes) : QStringList())
        rows.append({{}, {}, "  "_L1 + sentence});
    for (const ChatLine& line : report.chat) {
        if (const QString text = line.plainText(); text != report.caption)
            rows.append({{}, {}, "  "_L1 + text});
    }
    return rows;
}

Result<Exit> runSteps(Invocation& call)
{
    const Result<OpenedGame> opened = call.openAtEnd();
    TRY(opened);
    const Game& game = opened->game;
    QList<QStringList> table{{Tr::tr("STEP"), Tr::tr("PLAYER"), Tr::tr("WHAT HAPPENS")}};
    const RollReader dice(game.module);
    GameView before(game.timeline[0].state, call.viewpoint());
    const QString task = Tr::tr("Describing the steps");
    for (qsizetype step = 1; step <= opened->step; ++step) {
        call.showTask(task, step, opened->step);
        GameView after(game.timeline[step].state, call.viewpoint());
        if (const StepReport report = StepReport::of(game, step, before, after, dice);
            isWanted(call, report)) {
            if (call.wantsJson())
                call.print(report.toJson(game, after));
            else
                table += stepRows(report);
        }
        before = std::move(after);
    }
    if (!call.wantsJson())
        call.print(alignedTable(table));
    return Exit::Success;
}

} // namespace

Verb stepsVerb()
{
    return {u"steps"_s,
            Tr::tr("A row for each step of a log, or of several logs as one game"),
            u"turn1.vlog turn2.vlog --piece Hussars"_s,
            {{u"piece"_s,
              Tr::tr("Only the steps that change the piece with this id, or those with this in their names."),
              u"ID"_s},
             {u"player"_s, Tr::tr("Only the steps of the player with this name."), u"NAME"_s},
             {u"skip-undone"_s, Tr::tr("Leave out undos and the steps that they take back.")}},
            runSteps,
            u"LOG..."_s};
}

} // namespace hexlens
