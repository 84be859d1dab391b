#include "core/session/session.h"

#include "core/base/logging.h"
#include "core/game/own_entry.h"
#include "core/render/image_store.h"
#include "core/session/chain_forms.h"
#include "core/session/reversal.h"

namespace hexlens {
namespace {

Error unanswered(const Prompt& question)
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

Slice written(const command::Command& command)
{
    return Slice(command::write(command));
}

QString withoutStar(const QString& report)
{
    return report.startsWith("* "_L1) ? report.sliced(2) : report;
}

/// Stands for a step's chat. A step that told nothing, such as a hidden move, is not told of now.
QStringList unquoted(const QStringList& chat)
{
    return chat.isEmpty() ? chat : QStringList{u"an earlier step"_s};
}

Result<void> checkReceivable(const Step& step)
{
    const auto breaksALog = [](const Slice& text) {
        const command::Command parsed = command::parseOrPassOver(text);
        return text.view().isEmpty() || text.view().contains(commandSeparator)
               || text.view().startsWith(logPrefix) || std::holds_alternative<command::BeginSave>(parsed)
               || std::holds_alternative<command::EndSave>(parsed);
    };
    if (step.commands.isEmpty() || std::ranges::any_of(step.commands, breaksALog))
        return fail(Tr::tr("What another player sent is not a step of this game."));
    return {};
}

} // namespace

void Session::Batch::append(const Edit& edit, const Order& order)
{
    title = steps.isEmpty() ? edit.title : title;
    steps.append(edit.step);
    isPlay = isPlay || order.played().has_value();
    usesChance = usesChance || edit.usesChance;
    drawsCard = drawsCard || edit.drawsCard;
    warnings += edit.warnings;
}

std::optional<Error> Attempt::obstacle() const
{
    return last.questions.isEmpty() ? last.failure : unanswered(last.questions.first());
}

Session::Session(Game game, bool isRecovered)
    : m_game(std::make_shared<const Game>(std::move(game))),
      m_keptSteps(lastStep()),
      // A new game is laid out in memory with flat chains, but is written for every version.
      m_form(m_game->origin == Origin::NewGame ? ChainForm::Nested
                                               : chainFormOf(*m_game->sourceAt(m_keptSteps).save)),
      m_isRecovered(isRecovered)
{
    m_images = std::make_shared<ImageStore>(m_game->module->assets());
}

QList<Session::Batch> Session::batches() const
{
    QList<Batch> all;
    all.reserve(m_batchCount);
    for (qsizetype i = 0; i < m_batchCount; ++i)
        all.append(batchAt(i));
    return all;
}

void Session::addBatch(Batch batch)
{
    m_batches.edit(m_batchCount++) = std::make_shared<const Batch>(std::move(batch));
}

void Session::cutBatchesTo(qsizetype stepCount)
{
    qsizetype whole = 0;
    while (stepCount > 0 && batchAt(whole).steps.size() <= stepCount)
        stepCount -= batchAt(whole++).steps.size();
    Batch cut = stepCount > 0 ? batchAt(whole) : Batch();
    cut.steps.resize(stepCount);
    while (m_batchCount > whole)
        m_batches.remove(--m_batchCount);
    if (stepCount > 0)
        addBatch(std::move(cut));
}

qsizetype Session::lastSealedStep() const
{
    qsizetype sealed = 0;
    qsizetype step = m_keptSteps;
    for (qsizetype i = 0; i < m_batchCount; ++i) {
        const Batch& batch = batchAt(i);
        step += batch.steps.size();
        if (batch.triesChance() && (batch.hasOpponent || step > m_recordingStart.value_or(step)))
            sealed = step;
    }
    return sealed;
}

Result<void> Session::checkEditable(qsizetype atStep) const
{
    if (atStep < 0 || atStep > lastStep())
        return fail(Tr::tr("There is no step %1. The last is %2.").arg(atStep).arg(lastStep()));
    if (m_isShared && atStep < lastStep())
        return fail(
            Tr::tr("Other players have the later steps too, so the game can only be edited at its end."));
    if (atStep < lastSealedStep())
        return fail(Tr::tr("Step %1 holds a roll or a draw, which must stay in the log. Go to the end and "
                           "undo it there.")
                        .arg(lastSealedStep()));
    return {};
}

Result<Session> Session::edit(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                              const QDateTime& time, const Chance& chance) const
{
    Result<Attempt> tried = attempt(atStep, viewpoint, orders, time, chance);
    TRY(tried);
    if (const std::optional<Error> obstacle = tried->obstacle())
        return fail(*obstacle);
    return std::move(tried->session);
}

Result<Attempt> Session::attempt(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                                 const QDateTime& time, const Chance& chance,
                                 const std::function<DrawnPiles()>& drawnPiles) const
{
    TRY(checkEditable(atStep));
    GameState state = m_game->timeline[atStep].state;
    Interpreter interpreter(m_game->module);
    const QList<Order> joined = withMovesJoined(orders);
    qCInfo(logPlay) << "Planning" << joined.size() << "orders after step" << atStep;
    const auto isOpponent = [&](const Player& player) {
        return viewpoint.password && player.id != viewpoint.password;
    };
    Batch batch{.title = {},
                .steps = {},
                .author = state.viewerFor(viewpoint.password).name,
                .hasOpponent = !viewpoint.isReferee && std::ranges::any_of(state.players, isOpponent)};
    Attempt tried{*this};
    for (qsizetype i = 0; i < joined.size() && !tried.obstacle(); ++i) {
        Viewpoint player = viewpoint;
        player.preferences.insert(tried.own.preferences);
        Result<Edit> planned =
            planEdit(state, player, joined[i], {m_form, time, chance, m_images, drawnPiles});
        if (!planned && !batch.triesChance())
            return fail(planned.error());
        tried.last =
            planned ? std::move(*planned) : Edit{.title = {}, .step = {}, .failure = planned.error()};
        tried.lastIndex = i;
        if (!tried.obstacle())
            tried.own.append(tried.last.own);
        if (tried.last.step.commands.isEmpty())
            continue;
        if (i + 1 < joined.size())
            interpreter.apply(state, tried.last.step);
        batch.append(tried.last, joined[i]);
    }
    if (tried.obstacle() && !batch.triesChance())
        return tried;
    if (batch.steps.size() > 1)
        //: %1 is the first of several edits, such as "Move Hussars"
        batch.title = Tr::tr("%1 and %n more", "edits", toInt(batch.steps.size() - 1)).arg(batch.title);
    if (!batch.steps.isEmpty())
        tried.session = with(atStep, batch);
    return tried;
}

Session Session::with(qsizetype atStep, const Batch& batch) const
{
    Q_ASSERT(!m_isShared || atStep == lastStep());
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
    if (atStep < lastStep())
        next.cutBatchesTo(atStep - next.m_keptSteps);
    next.addBatch(batch);
    if (m_recordingStart)
        next.startRecording(std::min(*m_recordingStart, atStep));
    if (m_repliedUpTo)
        next.m_repliedUpTo = std::min(*m_repliedUpTo, atStep);
    return next;
}

Result<Session> Session::receive(const Step& step, const QString& author) const
{
    TRY(checkReceivable(step));
    qCInfo(logPlay) << "Another player's step follows step" << lastStep();
    Session next = with(lastStep(), {.title = Tr::tr("Another player's step"),
                                     .steps = {step},
                                     .isPlay = true,
                                     .author = author,
                                     .isReceived = true});
    next.share();
    return next;
}

Result<Session> Session::undone(const Session& before, const Session& after) const
{
    if (mayGoTo(before))
        return goneTo(before);
    Result<Step> step = stepLike(after, before);
    TRY(step);
    // Readers of a log take the marks to mean that the latest step is undone, which may be another's.
    // Without the marks, a roll that is quoted would count as a new one.
    const bool isLatest = receivedCount() == after.receivedCount();
    for (const QString& line : isLatest ? after.lastChat() : unquoted(after.lastChat()))
        step->commands.append(written(command::Chat{"* UNDO: "_L1 + withoutStar(line)}));
    if (isLatest && (!m_isShared || !step->commands.isEmpty())) {
        step->commands.prepend(written(command::UndoMark{true}));
        step->commands.append(written(command::UndoMark{false}));
    }
    //: %1 is an edit, such as "Move Hussars"
    return withReversal(after, Tr::tr("Undo %1").arg(after.title()), *step);
}

Result<Session> Session::redone(const Session& before, const Session& after) const
{
    if (mayGoTo(after))
        return goneTo(after);
    Result<Step> step = stepLike(before, after);
    TRY(step);
    const bool isLatest = receivedCount() == after.receivedCount();
    for (const QString& line : isLatest ? after.lastChat() : unquoted(after.lastChat()))
        step->commands.append(written(command::Chat{isLatest ? line : "* REDO: "_L1 + line}));
    return withReversal(after, after.title(), *step);
}

Result<Step> Session::stepLike(const Session& from, const Session& to) const
{
    if (from.receivedCount() != to.receivedCount())
        return fail(Tr::tr("Another player's step cannot be undone."));
    if (!m_isShared)
        return stepBetween(endState(), to.endState(), m_form);
    std::optional<Step> step = stepBetween(from.endState(), to.endState(), endState(), m_form);
    if (!step) // It names no piece, since the change may be a secret.
        return fail(Tr::tr("This edit can no longer be undone or redone, since another player has changed "
                           "the same things."));
    return std::move(*step);
}

Session Session::withReversal(const Session& edited, const QString& title, const Step& step) const
{
    if (step.commands.isEmpty())
        return *this;
    // It counts as chance so that it is sealed, like the roll that it may take back.
    return with(lastStep(), {.title = title,
                             .steps = {step},
                             .isPlay = true,
                             .usesChance = true,
                             .author = edited.isEdited() ? edited.lastBatch().author : QString(),
                             .hasOpponent = edited.isEdited() && edited.lastBatch().hasOpponent});
}

bool Session::mayGoTo(const Session& other) const
{
    const qsizetype sealed = lastSealedStep();
    return !m_isShared
           && (sealed == 0
               || (other.lastStep() >= sealed
                   && isSameStep(other.game().timeline[sealed].step, m_game->timeline[sealed].step)));
}

Session Session::goneTo(const Session& other) const
{
    Session next = other;
    const qsizetype common = stepsInCommonWith(other);
    next.m_recordingStart.reset();
    next.m_repliedUpTo.reset();
    // The steps of the opened file that come back are not ours to record.
    if (m_recordingStart)
        next.startRecording(other.m_keptSteps > m_keptSteps ? other.m_keptSteps
                                                            : std::min(*m_recordingStart, common));
    if (m_repliedUpTo)
        next.m_repliedUpTo = std::min(*m_repliedUpTo, common);
    return next;
}

qsizetype Session::stepsInCommonWith(const Session& other) const
{
    qsizetype count = std::min(m_keptSteps, other.m_keptSteps);
    while (count < std::min(lastStep(), other.lastStep())
           && isSameStep(m_game->timeline[count + 1].step, other.game().timeline[count + 1].step))
        ++count;
    return count;
}

qsizetype Session::replyStart(const std::optional<PlayerId>& player) const
{
    if (m_repliedUpTo)
        return std::max(*m_repliedUpTo, m_keptSteps);
    const auto [save, offset] = m_game->sourceAt(m_keptSteps);
    const OwnEntry saved = OwnEntry::of(*save);
    const qsizetype unsent = saved.author == OwnEntry::markOf(player) ? saved.unsentSteps : 0;
    return std::clamp<qsizetype>(offset + save->steps.size() - std::min(unsent, save->steps.size()), 0,
                                 m_keptSteps);
}

void Session::noteReplied(const Session& written)
{
    m_repliedUpTo = stepsInCommonWith(written);
    m_recordingStart.reset();
}

qsizetype Session::receivedCount() const
{
    qsizetype count = 0;
    for (qsizetype i = 0; i < m_batchCount; ++i)
        count += batchAt(i).isReceived ? 1 : 0;
    return count;
}

QStringList Session::lastChat() const
{
    QStringList lines;
    for (qsizetype step = lastStep() - (isEdited() ? lastBatch().steps.size() : 0); step < lastStep(); ++step)
        lines += m_game->timeline[step + 1].outcome.chat;
    return lines;
}

} // namespace hexlens
