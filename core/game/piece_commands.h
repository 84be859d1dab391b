#pragma once

#include "core/game/command.h"

namespace hexlens {

/// Runs Add, Remove, Change and Move as VASSAL does. It lives for one step.
class PieceCommands {
public:
    PieceCommands(GameState& state, TraitPool& pool, Diagnostics& diagnostics)
        : m_state(&state), m_pool(&pool), m_diagnostics(&diagnostics)
    {
    }

    void run(const command::Add& add);
    void run(const command::Remove& remove);
    void run(const command::Change& change);
    void run(const command::Move& move);

private:
    std::optional<Handle> find(const PieceId& id);
    Place placeIn(const QStringList& stateFields);
    void changePiece(Handle handle, const command::Change& change);
    void placeAsStated(Handle handle);
    void setContainerState(Handle handle, const Slice& state, const std::optional<Slice>& oldState);

    GameState* m_state;
    TraitPool* m_pool;
    Diagnostics* m_diagnostics;
};

} // namespace hexlens
