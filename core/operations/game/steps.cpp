#include "core/game/piece_tag.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/captions.h"
#include "core/queries/step_report.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

bool isWanted(const Call& call, const StepReport& report)
{
    const QString piece = call.text("piece").trimmed();
    const auto isThePiece = [&](const PieceChange& change) {
        return change.isNoticeable()
               && (change.isOf(PieceId(piece)) || pieceTag(change.id) == piece.toLower()
                   || change.latest().name.contains(piece, Qt::CaseInsensitive));
    };
    return (!call.has("piece") || std::ranges::any_of(report.changes.pieces, isThePiece))
           && (!call.has("player")
               || report.player.compare(call.text("player").trimmed(), Qt::CaseInsensitive) == 0)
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

QJsonObject withRolls(QJsonObject row, const QList<Roll>& rolls)
{
    QJsonArray list;
    for (const Roll& roll : rolls) {
        QJsonArray dice;
        std::ranges::copy(roll.dice, std::back_inserter(dice));
        list.append(QJsonObject{{"type"_L1, roll.type}, {"result"_L1, roll.result}, {"dice"_L1, dice}});
    }
    row.insert("rolls"_L1, list);
    return row;
}

Result<Answer> runSteps(Call& call)
{
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Game& game = opened->game;
    QList<QStringList> table{{Tr::tr("STEP"), Tr::tr("PLAYER"), Tr::tr("WHAT HAPPENS")}};
    Answer answer;
    const RollReader dice(game.module);
    GameView before(game.timeline[0].state, call.viewpoint());
    const QString task = Tr::tr("Describing the steps");
    for (qsizetype step = 1; step <= opened->step; ++step) {
        call.showTask(task, step, opened->step);
        GameView after(game.timeline[step].state, call.viewpoint());
        if (const StepReport report = StepReport::of(game, step, before, after, dice);
            isWanted(call, report)) {
            if (call.wantsJson())
                answer.rows.append(
                    withRolls(report.toJson(game, after), dice.rollsIn(game.timeline[step].outcome)));
            else
                table += stepRows(report);
        }
        before = std::move(after);
    }
    if (!call.wantsJson())
        answer.text = alignedTable(table);
    return answer;
}

} // namespace

Operation stepsOperation()
{
    return {
        .name = u"steps"_s,
        .summary = Tr::tr("A row for each step of a log, or of several logs as one game"),
        .parameters =
            {textParameter(
                 "piece",
                 Tr::tr(
                     "Only the steps that change the piece with this id, or those with this in their names."),
                 u"ID"_s),
             textParameter("player", Tr::tr("Only the steps of the player with this name."), u"NAME"_s),
             flagParameter("skip-undone", Tr::tr("Leave out undos and the steps that they take back."))},
        .run = runSteps,
        .defaultStep = DefaultStep::End,
        .verb = VerbForm{.example = u"turn1.vlog turn2.vlog --piece Hussars"_s, .files = u"LOG..."_s}};
}

} // namespace hexlens::operations
