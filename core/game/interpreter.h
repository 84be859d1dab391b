#pragma once

#include "core/codec/save_file.h"
#include "core/game/command.h"

namespace hexlens {

/// What a step did that the state does not keep.
struct StepOutcome {
    QStringList chat{}; ///< as stored, markup included
    QList<Place> flares{};
    QStringList sounds{};
    QList<command::ShowDice> symbolicRolls{};
    QString mover{}; ///< the roster's name for whoever moved a piece
    bool isUndo = false;
    Diagnostics diagnostics{};
};

/// The only way to change a game: loading, replay and editing all run steps through it.
/// A command that cannot be run is noted and passed over. To revert, keep the state from before.
class Interpreter {
public:
    explicit Interpreter(Module::Pointer module) : m_module(std::move(module)), m_pool(m_module->traits()) {}

    StepOutcome apply(GameState& state, const Step& step);

private:
    Module::Pointer m_module;
    TraitPool m_pool;
};

} // namespace hexlens
