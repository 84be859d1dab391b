#include "core/play/session.h"

#include "core/play/chain_forms.h"
#include "core/play/reversal.h"

namespace hexlens {
namespace {

Error unanswered(const Question& question)
{
    QStringList choices;
    for (const ValueRule::Choice& choice : question.rule.choices)
        choices.append(choice.text);
    if (choices.isEmpty())
        return {Tr::tr("The module asks \"%1\". Add the answer to \"answers\".").arg(question.text)};
    return {Tr::tr("The module asks \"%1\" (%2). Add the answer to \"answers\".")
                .arg(question.text, choices.join(", "_L1))};
}

bool isSameStep(const Step& one, const Step& other)
{
    return one.commands.isSharedWith(other.commands);
}

} // namespace

void Session::Batch::append(const Edit& edit, const Order& order)
{
    title = steps.isEmpty() ? edit.title : title;
    steps.append(edit.step);
    isPlay = isPlay || std::holds_alternative<order::Play>(order);
    usesChance = usesChance || edit.usesChance;
    drawsCard = drawsCard || edit.drawsCard;
    warnings += edit.warnings;
}

Session::Session(Game game, bool isRecovered)
    : m_game(std::make_shared<const Game>(std::move(game))),
      m_keptSteps(lastStep()),
      // A new game is laid out in memory with flat chains, but is written for every version.
      m_form(m_game->origin == Origin::NewGame ? ChainForm::Nested
                                               : chainFormOf(*m_game->sourceAt(m_keptSteps).save)),
      m_isRecovered(isRecovered)
{
}

qsizetype Session::lastSealedStep() const
{
    qsizetype sealed = 0;
    qsizetype step = m_keptSteps;
    for (const Batch& batch : m_batches) {
        step += batch.steps.size();
        if ((batch.usesChance || batch.drawsCard) && step > m_recordingStart.value_or(step))
            sealed = step;
    }
    return sealed;
}

Result<void> Session::checkEditable(qsizetype atStep) const
{
    if (atStep < 0 || atStep > lastStep())
        return fail(Tr::tr("There is no step %1. The last is %2.").arg(atStep).arg(lastStep()));
    if (atStep < lastSealedStep())
        return fail(Tr::tr("Step %1 holds a roll or a draw, which must stay in the log that is being "
                           "recorded. Go to the end and undo it there.")
                        .arg(lastSealedStep()));
    return {};
}

Result<Session> Session::edit(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                              const QDateTime& time, const Chance& chance) const
{
    TRY(checkEditable(atStep));
    GameState state = m_game->timeline[atStep].state;
    Interpreter interpreter(m_game->module);
    Batch batch;
    for (const Order& order : orders) {
        const Result<Edit> planned = planEdit(state, viewpoint, order, {m_form, time, chance});
        TRY(planned);
        if (!planned->questions.isEmpty())
            return fail(unanswered(planned->questions.first()));
        if (planned->step.commands.isEmpty())
            continue;
        if (&order != &orders.last())
            interpreter.apply(state, planned->step);
        batch.append(*planned, order);
    }
    if (batch.steps.size() > 1)
        //: %1 is the first of several edits, such as "Move Hussars"
        batch.title = Tr::tr("%1 and %n more", "edits", toInt(batch.steps.size() - 1)).arg(batch.title);
    return batch.steps.isEmpty() ? *this : with(atStep, batch);
}

Session Session::with(qsizetype atStep, const Batch& batch) const
{
    Game game = *m_game;
    game.timeline = game.timeline.upTo(atStep);
    game.chapters.removeIf([&](const Chapter& chapter) { return chapter.firstStep > atStep; });
    game.laterSaves.resize(std::min(game.laterSaves.size(), game.chapters.size()));
    GameState state = game.timeline[atStep].state;
    Interpreter interpreter(game.module);
    for (const Step& step : batch.steps) {
        StepOutcome outcome = interpreter.apply(state, step);
        game.timeline.append({state, std::move(outcome), step});
    }

    Session next = *this;
    next.m_game = std::make_shared<const Game>(std::move(game));
    next.m_keptSteps = std::min(m_keptSteps, atStep);
    next.m_batches.clear();
    qsizetype room = atStep - next.m_keptSteps;
    for (qsizetype i = 0; room > 0; ++i) {
        next.m_batches.emplaceBack(m_batches[i]).steps = m_batches[i].steps.mid(0, room);
        room -= next.m_batches.last().steps.size();
    }
    next.m_batches.append(batch);
    if (m_recordingStart)
        next.startRecording(std::min(*m_recordingStart, atStep));
    return next;
}

Session::Batch Session::batchLeadingTo(const Session& other) const
{
    const GameState& present = m_game->timeline[lastStep()].state;
    return {other.title(),
            {stepBetween(present, other.game().timeline[other.lastStep()].state, m_form)},
            true,
            true};
}

void Session::undo(const Session& before, const Session& after)
{
    if (!wouldDropSealedStep(before)) {
        goTo(before);
        return;
    }
    Batch batch = batchLeadingTo(before);
    //: %1 is an edit, such as "Move Hussars"
    batch.title = Tr::tr("Undo %1").arg(after.title());
    QList<Slice>& commands = batch.steps.first().commands;
    for (const QString& line : after.lastChat())
        commands.append(Slice("CHAT* UNDO: " + (line.startsWith("* "_L1) ? line.sliced(2) : line).toUtf8()));
    commands = QList{Slice("UNDO\ttrue"_ba)} + commands + QList{Slice("UNDO\tfalse"_ba)};
    *this = with(lastStep(), batch);
}

void Session::redo(const Session& after)
{
    if (!wouldDropSealedStep(after)) {
        goTo(after);
        return;
    }
    Batch batch = batchLeadingTo(after);
    for (const QString& line : after.lastChat())
        batch.steps.first().commands.append(Slice("CHAT" + line.toUtf8()));
    if (!batch.steps.first().commands.isEmpty())
        *this = with(lastStep(), batch);
}

bool Session::wouldDropSealedStep(const Session& other) const
{
    const qsizetype sealed = lastSealedStep();
    return sealed > 0
           && (other.lastStep() < sealed
               || !isSameStep(other.game().timeline[sealed].step, m_game->timeline[sealed].step));
}

QStringList Session::lastChat() const
{
    QStringList lines;
    for (qsizetype step = lastStep() - (isEdited() ? m_batches.last().steps.size() : 0); step < lastStep();
         ++step)
        lines += m_game->timeline[step + 1].outcome.chat;
    return lines;
}

void Session::goTo(const Session& other)
{
    const std::optional<qsizetype> start = m_recordingStart;
    *this = other;
    stopRecording();
    if (start)
        startRecording(*start);
}

} // namespace hexlens
