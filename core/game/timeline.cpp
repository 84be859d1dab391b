#include "core/game/timeline.h"

namespace hexlens {

Result<Timeline> Timeline::replay(const Module::Pointer& module, const SaveFile& save,
                                  const Progress& progress)
{
    Interpreter interpreter(module);
    GameState state(module);
    const auto run = [&](const Step& step) {
        StepOutcome outcome = interpreter.apply(state, step);
        return Moment{state, std::move(outcome), step};
    };
    Timeline timeline(run(save.start));
    const QString task = Tr::tr("Replaying the log");
    for (const Step& step : save.steps) {
        const double share =
            static_cast<double>(timeline.stepCount()) / static_cast<double>(save.steps.size());
        if (const Result<void> wanted = progress.report(task, share); !wanted)
            return fail(wanted.error());
        timeline.append(run(step));
    }
    return timeline;
}

Timeline Timeline::upTo(qsizetype step) const
{
    if (step >= stepCount())
        return *this;
    Timeline shorter(m_moments.first());
    for (qsizetype i = 1; i <= step; ++i)
        shorter.append(m_moments[i]);
    return shorter;
}

void Timeline::append(Moment moment)
{
    const qsizetype step = m_moments.size();
    moment.undoPartner.reset();
    if (moment.step.commands.isEmpty()) {
        m_undoable.clear(); // another log begins
    } else if (!moment.outcome.isUndo) {
        m_undoable.append(step);
    } else if (!m_undoable.isEmpty()) {
        moment.undoPartner = m_undoable.last();
        m_moments[m_undoable.takeLast()].undoPartner = step;
    }
    m_moments.append(std::move(moment));
}

} // namespace hexlens
