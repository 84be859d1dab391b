#pragma once

#include "core/base/progress.h"
#include "ui/models/row_model.h"

namespace hexlens {

struct PieceRows {
    std::vector<Row> rows;
    QString note; ///< how many were found, or what is wrong with the search
};

/// The pieces in view that a search finds, by map and then by place. Once cancelled, it gives only some.
PieceRows pieceRows(const std::shared_ptr<const GameView>& view, const QString& search,
                    std::optional<MapIndex> openMap, const Progress& progress);

} // namespace hexlens
