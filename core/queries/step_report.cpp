#include "core/queries/step_report.h"

#include "core/queries/captions.h"
#include "core/queries/clocks_and_locks.h"
#include "core/queries/piece_list.h"

#include <QFileInfo>
#include <QJsonArray>

namespace hexlens {
namespace {

StepKinds kindsOfChanges(const Changes& changes)
{
    StepKinds kinds;
    for (const PieceChange& change : changes.pieces) {
        if (change.isNoticeable())
            kinds |= change.isMove() ? StepKind::Move : StepKind::Change;
    }
    for (const OtherChange& change : changes.others) {
        if (change.kind == OtherChange::Kind::Turn)
            kinds |= StepKind::Turn;
        else
            kinds |= change.kind == OtherChange::Kind::Deck ? StepKind::Deck : StepKind::Change;
    }
    return kinds;
}

QString chapterCaption(const Chapter& chapter)
{
    const QString name = QFileInfo(chapter.path).fileName();
    if (chapter.isBreak)
        return Tr::tr("%1 begins, and does not follow on from the log before").arg(name);
    if (chapter.repeatedSteps == 0)
        return Tr::tr("%1 begins", "a log").arg(name);
    if (chapter.repeatedSteps == 1)
        return Tr::tr("%1 begins; its first step repeats the log before").arg(name);
    return Tr::tr("%1 begins; its first %n steps repeat the log before", nullptr,
                  toInt(chapter.repeatedSteps))
        .arg(name);
}

QString describeRoll(const Roll& roll)
{
    QStringList dice;
    for (const int die : roll.dice)
        dice.append(QString::number(die));
    const QString result = dice.size() > 1 ? u"%1 (%2)"_s.arg(roll.result).arg(dice.join(", "_L1))
                                           : QString::number(roll.result);
    return roll.player.isEmpty() ? Tr::tr("%1 is rolled: %2").arg(roll.type, result)
                                 : Tr::tr("%1 rolls %2: %3").arg(roll.player, roll.type, result);
}

/// Modules keep their books in properties, and a deck's count follows from its cards' moves. Neither
/// is worth a caption while the step has something better to tell.
Changes newsOf(const StepReport& report)
{
    Changes news = report.changes;
    // Taking a seat changes what the player sees, and that is no deed of the pieces.
    if (std::ranges::count(news.others, OtherChange::Kind::Player, &OtherChange::kind) > 0)
        news.pieces.clear();
    if (std::ranges::count(news.others, OtherChange::Kind::Boards, &OtherChange::kind) > 0)
        news.pieces.removeIf(
            [](const PieceChange& change) { return change.isMove(); }); // they go with the boards
    const bool hasPieces = std::ranges::any_of(news.pieces, &PieceChange::isNoticeable);
    const bool hasBetter =
        hasPieces || !report.rolls.isEmpty() || report.kinds.testFlag(StepKind::Turn)
        || std::ranges::count(news.others, OtherChange::Kind::Scenario, &OtherChange::kind) > 0;
    news.others.removeIf([&](const OtherChange& change) {
        return (change.kind == OtherChange::Kind::Property && hasBetter)
               || (change.kind == OtherChange::Kind::Deck && hasPieces);
    });
    return news;
}

QString stepCaption(const StepReport& report, const Moment& moment)
{
    constexpr qsizetype mostSentences = 2;
    QStringList sentences;
    std::ranges::transform(report.rolls, std::back_inserter(sentences), describeRoll);
    sentences += sentencesOf(newsOf(report));
    QString caption = sentences.mid(0, mostSentences).join("; "_L1);
    if (sentences.size() > mostSentences)
        //: %1 is two sentences about a step, in which more things happen
        caption = Tr::tr("%1; and %n more", nullptr, toInt(sentences.size() - mostSentences)).arg(caption);
    if (caption.isEmpty() && !report.chat.isEmpty())
        caption = report.chat.first().plainText();
    if (caption.isEmpty() && !report.flares.isEmpty())
        caption = Tr::tr("A flare");
    if (caption.isEmpty() && !moment.outcome.sounds.isEmpty())
        caption = Tr::tr("A sound");
    if (caption.isEmpty() && setsClock(moment.step))
        caption = Tr::tr("A chess clock's time is recorded");
    if (caption.isEmpty() && !report.problems.isEmpty())
        caption = report.problems.first();
    if (caption.isEmpty())
        caption = report.changes.pieces.isEmpty() ? Tr::tr("Nothing in view changes")
                                                  : Tr::tr("A stack is put in order");
    return moment.outcome.isUndo && !sentences.isEmpty() ? Tr::tr("Undo: %1").arg(caption) : caption;
}

QJsonArray kindsJson(StepKinds kinds)
{
    constexpr std::array names{"move"_L1, "change"_L1, "dice"_L1, "talk"_L1,
                               "turn"_L1, "deck"_L1,   "undo"_L1, "new-log"_L1};
    QJsonArray array;
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if (kinds.testFlag(static_cast<StepKind>(1U << bit)))
            array.append(names.at(bit));
    }
    return array;
}

} // namespace

StepReport StepReport::of(const Game& game, qsizetype step, const GameView& before, const GameView& after)
{
    return of(game, step, before, after, RollReader(game.module));
}

StepReport StepReport::of(const Game& game, qsizetype step, const GameView& before, const GameView& after,
                          const RollReader& dice)
{
    const Moment& moment = game.timeline[step];
    StepReport report{
        step, {}, moment.outcome.mover, {}, Changes::between(before, after), {}, moment.outcome.flares};
    report.flares.removeIf(
        [&](const Place& flare) { return !flare.map || !after.canSee(after.module().map(*flare.map)); });
    const Diagnostics problems = after.shownOf(moment.outcome.diagnostics, moment.state);
    for (const Diagnostic& problem : problems.all())
        report.problems.append(problem.message);
    report.kinds = kindsOfChanges(report.changes);
    report.kinds.setFlag(StepKind::Undo, moment.outcome.isUndo || moment.undoPartner);
    report.rolls = dice.rollsIn(moment.outcome);
    report.kinds.setFlag(StepKind::Dice, !report.rolls.isEmpty());
    for (const Roll& roll : std::as_const(report.rolls)) {
        if (report.player.isEmpty())
            report.player = roll.player;
    }
    for (const QString& stored : moment.outcome.chat) {
        const ChatLine& line = report.chat.emplace_back(ChatLine::parse(stored, after.module()));
        if (line.kind == ChatLine::Kind::Talk)
            report.kinds |= StepKind::Talk;
        if (report.player.isEmpty())
            report.player = line.speaker;
    }

    const auto chapter = std::ranges::find(game.chapters, step, &Chapter::firstStep);
    if (chapter == game.chapters.end()) {
        report.caption = stepCaption(report, moment);
    } else {
        report.kinds = StepKind::NewLog;
        report.caption = chapterCaption(*chapter);
    }
    return report;
}

QJsonObject StepReport::toJson(const Game& game, const GameView& after) const
{
    Evaluation evaluation;
    QJsonArray changed;
    QJsonArray removed;
    for (const PieceChange& change : changes.pieces) {
        if (change.after)
            changed.append(
                placeJson(PieceInPlay(after.asSeen(evaluation), *after.entities().find(change.id))));
        else
            removed.append(change.id.text());
        if (!change.formerId.isEmpty())
            removed.append(change.formerId.text());
    }
    QJsonObject globals;
    for (const OtherChange& change : changes.others) {
        if (change.kind == OtherChange::Kind::Property)
            globals.insert(change.name, change.after);
    }
    const StepOutcome& outcome = game.timeline[step].outcome;
    return {{"step"_L1, step},
            {"caption"_L1, caption},
            {"player"_L1, player.isEmpty() ? QJsonValue() : player},
            {"kinds"_L1, kindsJson(kinds)},
            {"chat"_L1, QJsonArray::fromStringList(outcome.chat)},
            {"changed"_L1, changed},
            {"removed"_L1, removed},
            {"globals"_L1, globals},
            {"problems"_L1, QJsonArray::fromStringList(problems)}};
}

Result<QList<StepReport>> reportSteps(const Game& game, const Viewpoint& viewpoint, const Progress& progress,
                                      qsizetype firstStep, std::optional<qsizetype> lastStep)
{
    QList<StepReport> reports;
    const qsizetype last = lastStep.value_or(game.timeline.stepCount());
    const QString task = Tr::tr("Describing the steps");
    const RollReader dice(game.module);
    GameView before(game.timeline[firstStep - 1].state, viewpoint);
    for (qsizetype step = firstStep; step <= last; ++step) {
        const double share =
            static_cast<double>(reports.size() + 1) / static_cast<double>(last - firstStep + 1);
        TRY(progress.report(task, share));
        GameView after(game.timeline[step].state, viewpoint);
        reports.append(StepReport::of(game, step, before, after, dice));
        before = std::move(after);
    }
    return reports;
}

} // namespace hexlens
