#pragma once

#include "core/game/piece_in_play.h"

#include <mutex>

namespace hexlens {

/// The one opening in the viewpoint filter. A module may show on purpose what it works out from hidden
/// pieces, such as the size of a hand. Only the labels, layers and borders of pieces in view ask here.
class WholeGame {
public:
    WholeGame(GameState truth, Viewer viewer) : m_state(std::move(truth)), m_viewer(std::move(viewer)) {}

    /// Asks one piece, which has the traits that are `drawn` of it, or else all of its own.
    QString ask(Handle piece, const Piece* drawn, Evaluation& evaluation,
                const PieceReader::Question& question) const;

private:
    // Passwords become aliases here too, but only once something is asked.
    mutable std::once_flag m_hasAliases;
    mutable GameState m_state;
    mutable Viewer m_viewer;
};

} // namespace hexlens
