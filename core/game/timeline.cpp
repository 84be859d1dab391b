#include "core/game/timeline.h"

#include "core/game/own_entry.h"

#include <QFileInfo>

namespace hexlens {
namespace {

/// A new game has none, and a set-up has that of its entry in the module.
QString fileNameOf(const SaveFile& save, const Module& module)
{
    const QString inModule = module.path() + ": "_L1;
    if (save.path.startsWith(inModule))
        return save.path.sliced(inModule.size());
    return save.path == module.path() ? QString() : QFileInfo(save.path).fileName();
}

} // namespace

Result<Timeline> Timeline::replay(const Module::Pointer& module, const SaveFile& save,
                                  const Progress& progress,
                                  const std::function<void(GameState& start)>& prepare)
{
    Interpreter interpreter(module);
    GameState state(module);
    const auto run = [&](const Step& step) {
        StepOutcome outcome = interpreter.apply(state, step);
        return Moment{state, std::move(outcome), step};
    };
    Moment start = run(save.start);
    OwnEntry::of(save).standIns.restoreIn(state);
    state.fileName = fileNameOf(save, *module);
    if (prepare)
        prepare(state);
    start.state = state;
    Timeline timeline(std::move(start));
    const QString task = Tr::tr("Replaying the log");
    for (const Step& step : save.steps) {
        const double share =
            static_cast<double>(timeline.stepCount()) / static_cast<double>(save.steps.size());
        TRY(progress.report(task, share));
        timeline.append(run(step));
    }
    return timeline;
}

Timeline::Timeline(Moment start)
{
    store(0, {std::move(start), 0});
}

Timeline Timeline::upTo(qsizetype step) const
{
    Timeline shorter = *this;
    for (; shorter.m_stepCount > step; --shorter.m_stepCount) {
        if (const std::optional<qsizetype> undone = (*this)[shorter.m_stepCount].undoPartner;
            undone && *undone <= step)
            shorter.setUndoPartner(*undone, std::nullopt);
        shorter.m_entries.remove(shorter.m_stepCount);
    }
    return shorter;
}

void Timeline::append(Moment moment)
{
    const qsizetype undoable = entry(m_stepCount).nextToUndo;
    const qsizetype step = ++m_stepCount;
    const bool beginsAnotherLog = moment.step.commands.isEmpty();
    qsizetype nextToUndo = beginsAnotherLog || moment.outcome.isUndo ? 0 : step;
    moment.undoPartner.reset();
    if (!beginsAnotherLog && moment.outcome.isUndo && undoable > 0) {
        moment.undoPartner = undoable;
        setUndoPartner(undoable, step);
        nextToUndo = entry(undoable - 1).nextToUndo;
    }
    store(step, {std::move(moment), nextToUndo});
}

const Timeline::Entry& Timeline::entry(qsizetype step) const
{
    Q_ASSERT(step >= 0 && step <= m_stepCount);
    return **m_entries.find(step);
}

void Timeline::store(qsizetype step, Entry entry)
{
    m_entries.edit(step) = std::make_shared<const Entry>(std::move(entry));
}

void Timeline::setUndoPartner(qsizetype step, std::optional<qsizetype> partner)
{
    Entry changed = entry(step);
    changed.moment.undoPartner = partner;
    store(step, std::move(changed));
}

} // namespace hexlens
