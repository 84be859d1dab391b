#pragma once

#include "core/game/game.h"
#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens::pack {

/// What has happened between two moments of a game, as one viewer may know it.
struct News {
    QStringList changes; ///< the net effect, with a line for each piece
    QStringList chat;    ///< rolls, talk, and the reports that no change repeats

    static News of(const Game& game, qsizetype from, qsizetype to, const Viewpoint& viewpoint);
    /// The same, but with the changes counted from another state of the same module.
    static News since(const GameState& base, const Game& game, qsizetype from, qsizetype to,
                      const Viewpoint& viewpoint);

    QStringList lines() const;
    QJsonObject toJson() const;
};

} // namespace hexlens::pack
