#pragma once

#include "core/game/piece_in_play.h"

namespace hexlens {

/// Tells a piece's side and kind, as a player would group it. No module states them in a fixed way, so they
/// come from the usual markers, or else from where the module keeps the piece.
class PieceKinds {
public:
    struct Kind {
        QString side;
        QString kind;
    };

    explicit PieceKinds(const Module& module);

    /// Either may be empty.
    Kind of(const PieceInPlay& piece) const;

private:
    QHash<QString, QStringList> m_tabsBySlot;
};

} // namespace hexlens
