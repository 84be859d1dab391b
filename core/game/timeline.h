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
/// all are kept, and going to any step, forwards or back, costs nothing.
class Timeline {
public:
    static Result<Timeline> replay(const Module::Pointer& module, const SaveFile& save,
                                   const Progress& progress = {});

    explicit Timeline(Moment start) : m_moments{std::move(start)} {}

    qsizetype stepCount() const { return m_moments.size() - 1; }
    /// 0 is the start.
    const Moment& operator[](qsizetype step) const { return m_moments[step]; }

    void append(Moment moment);
    /// Without the steps after this one.
    Timeline upTo(qsizetype step) const;

private:
    QList<Moment> m_moments;
    QList<qsizetype> m_undoable;
};

} // namespace hexlens
