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

Replay::Replay(const Module::Pointer& module, const SaveFile& save)
    : m_interpreter(module), m_start{GameState(module), {}, save.start}, m_steps(save.steps)
{
    m_start.outcome = m_interpreter.apply(m_start.state, save.start);
    OwnEntry::of(save).standIns.restoreIn(m_start.state);
    m_start.state.fileName = fileNameOf(save, *module);
}

Result<Timeline> Replay::run(const Progress& progress)
{
    Timeline timeline(m_start);
    GameState state = m_start.state;
    const QString task = Tr::tr("Replaying the log");
    for (const Step& step : std::as_const(m_steps)) {
        const double share = static_cast<double>(timeline.stepCount()) / static_cast<double>(m_steps.size());
        TRY(progress.report(task, share));
        StepOutcome outcome = m_interpreter.apply(state, step);
        timeline.append({state, std::move(outcome), step});
    }
    return timeline;
}

Result<Timeline> Timeline::replay(const Module::Pointer& module, const SaveFile& save,
                                  const Progress& progress)
{
    return Replay(module, save).run(progress);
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
