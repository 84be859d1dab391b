#include "core/play/session.h"

#include "core/play/chain_forms.h"

namespace hexlens {

Session::Session(Game game, bool isRecovered)
    : m_game(std::make_shared<const Game>(std::move(game))),
      m_keptSteps(lastStep()),
      // A new game is laid out in memory with flat chains, but is written for every version.
      m_form(m_game->save.path == m_game->module->path() ? ChainForm::Nested
                                                         : chainFormOf(*m_game->sourceAt(m_keptSteps).save)),
      m_isRecovered(isRecovered)
{
}

Result<Session> Session::edit(qsizetype atStep, const Viewpoint& viewpoint, const QList<Order>& orders,
                              const QDateTime& time) const
{
    if (atStep < 0 || atStep > lastStep())
        return fail(Tr::tr("There is no step %1. The last is %2.").arg(atStep).arg(lastStep()));
    GameState state = m_game->timeline[atStep].state;
    Interpreter interpreter(m_game->module);
    Batch batch;
    for (const Order& order : orders) {
        const Result<Edit> planned = planEdit(state, viewpoint, order, {m_form, time});
        if (!planned)
            return fail(planned.error());
        if (planned->step.commands.isEmpty())
            continue;
        interpreter.apply(state, planned->step);
        batch.title = batch.steps.isEmpty() ? planned->title : batch.title;
        batch.steps.append(planned->step);
    }
    if (batch.steps.size() > 1)
        batch.title = Tr::tr("%1 and %2 more").arg(batch.title, QString::number(batch.steps.size() - 1));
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
        next.m_batches.append({m_batches[i].title, m_batches[i].steps.mid(0, room)});
        room -= next.m_batches.last().steps.size();
    }
    next.m_batches.append(batch);
    if (m_recordingStart)
        next.startRecording(std::min(*m_recordingStart, atStep));
    return next;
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
