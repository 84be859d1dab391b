#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"
#include "core/session/refreshed_piece.h"
#include "core/session/writers.h"

namespace hexlens {

struct RefreshOptions {
    bool matchesByName = false; ///< where no slot has the piece's gpid
    bool updatesDecks = false;
};

/// What becomes of one piece or deck.
struct RefreshRow {
    enum class Outcome : std::uint8_t {
        Same,
        Updated,
        Unmatched, ///< it stays as it is
        Loss,
    };

    PieceId id; ///< empty for the one row that stands for losses among pieces out of the viewer's sight
    QString name;
    Outcome outcome;
    QList<TraitUpdate> updates{};
    bool keepsItsSecret = false;

    /// What happens to it, as a sentence; empty if nothing does.
    QString explanation() const;
};

/// A game brought up to the version of the module with which it was opened. Ids, stacks and drawing order
/// stay, and so does every byte of what the new version leaves alone.
struct Refresh {
    /// Only of what the viewer can see. Even that a masked piece changes could tell which one it is.
    QList<RefreshRow> rows;
    QByteArray save;

    /// Of the session's last step.
    static Result<Refresh> of(const Session& session, const Viewpoint& viewpoint,
                              const RefreshOptions& options, Audience audience = Audience::AsRead);

    QString summary() const;
    qsizetype count(RefreshRow::Outcome outcome) const
    {
        return std::ranges::count(rows, outcome, &RefreshRow::outcome);
    }
};

} // namespace hexlens
