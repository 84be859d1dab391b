#pragma once

#include "core/base/progress.h"
#include "core/game/interpreter.h"

namespace hexlens {

/// A game after one step.
struct Moment {
    GameState state;
    StepOutcome outcome;
    Step step;
    /// The earlier step that this one undoes, or the later one that undoes this.
    std::optional<qsizetype> undoPartner{};
};

/// A starting state and the state after each step. States share what they have not changed, so
/// all are kept, and going to any step, forwards or back, costs nothing. Copies share their steps.
class Timeline {
public:
    static Result<Timeline> replay(const Module::Pointer& module, const SaveFile& save,
                                   const Progress& progress = {});

    explicit Timeline(Moment start);

    qsizetype stepCount() const { return m_stepCount; }
    /// 0 is the start.
    const Moment& operator[](qsizetype step) const { return entry(step).moment; }

    void append(Moment moment);
    /// Without the steps after this one.
    Timeline upTo(qsizetype step) const;

private:
    struct Entry {
        Moment moment;
        qsizetype nextToUndo; ///< the step that an undo after this one would take back; 0 for none
    };

    const Entry& entry(qsizetype step) const;
    void store(qsizetype step, Entry entry);
    void setUndoPartner(qsizetype step, std::optional<qsizetype> partner);

    SharedTable<std::shared_ptr<const Entry>, 7> m_entries;
    qsizetype m_stepCount = 0;
};

/// A file whose starting position is set up, and whose steps are yet to run.
class Replay {
public:
    Replay(const Module::Pointer& module, const SaveFile& save);

    GameState& start() { return m_start.state; }
    Result<Timeline> run(const Progress& progress);

private:
    Interpreter m_interpreter;
    Moment m_start;
    QList<Step> m_steps;
};

} // namespace hexlens
