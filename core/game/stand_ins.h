#pragma once

#include "core/game/game_state.h"

/// A true id would tell which piece lies under a mask, so a viewer gets a stand-in. That is made only from
/// what onlookers see: where the piece lay when it was masked or came into sight, and how many did so before
/// it. It lasts until the piece is unmasked or passes through a deck, a closed map or invisibility.
namespace hexlens {

/// Whether it has a mask, or is one of VASL's "?" counters.
bool canBeMasked(const Piece& piece);
Presence::Stay newStay();

/// Call it after each command that may have moved or hidden the pieces.
void noteWhoSees(GameState& state, const std::vector<Handle>& pieces);
/// Call it at the end of a step, with all the pieces that the step has touched.
void giveStandIns(GameState& state, std::vector<Handle> pieces, bool isStartOfFile);

/// What a later file needs in order to show the same stand-ins.
struct StandIns {
    QMap<PieceId, PieceId> byTrueId{};
    QMap<Presence::Circle, int> given{};

    static StandIns of(const GameState& state);
    bool isEmpty() const { return byTrueId.isEmpty() && given.isEmpty(); }
    void restoreIn(GameState& state) const;
};

/// For the start of a log whose pieces lie just as in `earlier`, so that they can be followed from there.
void carryPresencesOver(const GameState& earlier, GameState& start);

} // namespace hexlens
