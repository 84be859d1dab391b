#pragma once

#include "core/game/piece_in_play.h"

namespace hexlens {

/// From where a game is looked at. Without a password it is an observer's.
struct Viewpoint {
    std::optional<PlayerId> password{};
    bool isReferee = false; ///< lifts the filter, but does not change who is looking
    ModulePreferences preferences{};

    bool operator==(const Viewpoint&) const = default;
};

/// What may be shown of a game. This is the one viewpoint filter: it makes a state from which the
/// secrets have been taken out and in which passwords are aliases. Everything that is shown is
/// worked out from that state, but for what a module draws from hidden pieces on purpose: see `WholeGame`.
class GameView {
public:
    GameView(const GameState& state, const Viewpoint& viewpoint);

    const GameState& state() const { return m_state; }
    const Module& module() const { return *m_state.module; }
    const Entities& entities() const { return m_state.entities; }
    const Viewer& viewer() const { return m_viewer; }
    GameAsSeen asSeen(Evaluation& evaluation) const
    {
        return {&m_state, &m_viewer, &evaluation, m_whole.get()};
    }

    bool canSee(const MapDefinition& map) const;
    /// The maps that this viewer may look at.
    QList<const MapDefinition*> maps() const;
    /// The first of them that has pieces, or else the first; null if there is none.
    const MapDefinition* mainMap() const;
    /// Finds one of them by name, in any letter case.
    Result<const MapDefinition*> findMap(const QString& name) const;
    /// Every piece that is neither a stack nor a deck, by id.
    std::vector<const Entity*> pieces() const;
    /// What lies directly on a map, in drawing order.
    std::vector<const Entity*> lyingOn(const MapDefinition& map, Evaluation& evaluation) const;
    /// Those of some entities that do.
    std::vector<const Entity*> lyingOn(const MapDefinition& map, Evaluation& evaluation,
                                       const std::vector<const Entity*>& among) const;
    /// As `shownDiagnostics`, for this view's viewer.
    Diagnostics shownOf(const Diagnostics& all, const GameState& truth) const;

private:
    Viewpoint m_viewpoint;
    GameState m_state;
    Viewer m_viewer;
    std::shared_ptr<const WholeGame> m_whole;
};

/// The warnings of a step that ends in `truth`, without those that name a piece which is hidden or masked
/// from the viewer, and without passwords.
Diagnostics shownDiagnostics(const Diagnostics& all, const GameState& truth, const Viewpoint& viewpoint);

} // namespace hexlens
