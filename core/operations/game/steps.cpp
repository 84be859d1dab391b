#include "core/base/work_ahead.h"
#include "core/game/piece_tag.h"
#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/captions.h"
#include "core/queries/step_report.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

struct StepChoice {
    std::optional<QString> piece;
    std::optional<QString> player;
    bool skipsUndone;

    static StepChoice of(const Call& call)
    {
        const auto typed = [&](const char* name) {
            return call.has(name) ? std::optional(call.text(name).trimmed()) : std::nullopt;
        };
        return {typed("piece"), typed("player"), call.has("skip-undone")};
    }

    bool accepts(const StepReport& report) const
    {
        const QString named = piece.value_or(QString());
        const auto isThePiece = [&](const PieceChange& change) {
            return change.isNoticeable()
                   && (change.isOf(PieceId(named)) || pieceTag(change.id) == named.toLower()
                       || change.latest().name.contains(named, Qt::CaseInsensitive));
        };
        return (!piece || std::ranges::any_of(report.changes.pieces, isThePiece))
               && (!player || report.player.compare(*player, Qt::CaseInsensitive) == 0)
               && !(skipsUndone && report.kinds.testFlag(StepKind::Undo));
    }
};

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

/// In one of the two forms.
struct StepRows {
    QList<QStringList> text{};
    QList<QJsonObject> json{};
};

struct StepListing {
    Game game;
    Viewpoint viewpoint;
    StepChoice choice;
    bool isJson;

    StepRows rowsOf(qsizetype first, qsizetype end, const std::function<void(qsizetype)>& noteStep = {}) const
    {
        StepRows rows;
        const RollReader dice(game.module);
        GameView before(game.timeline[first - 1].state, viewpoint);
        for (qsizetype step = first; step < end; ++step) {
            if (noteStep)
                noteStep(step);
            GameView after(game.timeline[step].state, viewpoint);
            if (const StepReport report = StepReport::of(game, step, before, after, dice);
                choice.accepts(report)) {
                if (isJson)
                    rows.json.append(withRolls(report.toJson(game, after), report.rolls));
                else
                    rows.text += stepRows(report);
            }
            before = std::move(after);
        }
        return rows;
    }
};

Result<Answer> runSteps(Call& call)
{
    Result<OpenedGame> opened = call.open();
    TRY(opened);
    const qsizetype lastStep = opened->step;
    const auto listing = std::make_shared<const StepListing>(
        StepListing{std::move(opened->game), call.viewpoint(), StepChoice::of(call), call.wantsJson()});
    // Each log has its own states, so the later ones are described on other cores. The step that leads into a
    // log goes with the one before, whose last view it needs.
    QList<qsizetype> ends;
    for (const Chapter& chapter : listing->game.chapters) {
        if (chapter.firstStep < lastStep)
            ends.append(chapter.firstStep + 1);
    }
    ends.append(lastStep + 1);
    WorkAhead<StepRows> later(ends.size() - 1,
                              [listing, ends](qsizetype i) { return listing->rowsOf(ends[i], ends[i + 1]); });
    const QString task = Tr::tr("Describing the steps");
    StepRows rows =
        listing->rowsOf(1, ends.first(), [&](qsizetype step) { call.showTask(task, step, lastStep); });
    for (const qsizetype end : ends.mid(1)) {
        const StepRows more = later.takeNext();
        rows.text += more.text;
        rows.json += more.json;
        call.showTask(task, end - 1, lastStep);
    }
    Answer answer;
    answer.rows = rows.json;
    if (!call.wantsJson())
        answer.text = alignedTable(
            QList<QStringList>{{Tr::tr("STEP"), Tr::tr("PLAYER"), Tr::tr("WHAT HAPPENS")}} + rows.text);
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
