#pragma once

#include "core/game/game.h"
#include "core/gamepack/setup/pack_check.h"
#include "ui/models/row_model.h"
#include "ui/pack/pack_layer.h"

namespace hexlens {

/// What a double click on a row of the pack panel does.
struct PackLinks {
    std::function<void(const QString& cite)> showRule;
    std::function<void(const PieceId& piece)> showPiece;
};

/// What the pack makes of one map at one step. A worker builds it.
struct PackSurvey {
    struct Subject {
        std::shared_ptr<const Game> game;
        qsizetype step;
        Viewpoint viewpoint;
        MapIndex map;
        QList<PieceId> selection;
        pack::Pack::Pointer rules;
        pack::Ground::Pointer ground; ///< null to work it out
    };

    pack::Ground::Pointer ground;
    QList<ReachedHex> reached{};
    std::vector<Row> rows{};

    static PackSurvey of(const Subject& subject, const PackLinks& links);
};

Row checkRow(const Result<pack::PackCheck>& check);

} // namespace hexlens
