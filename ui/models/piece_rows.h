#pragma once

#include "core/base/progress.h"
#include "ui/models/row_model.h"

namespace hexlens {

struct PieceRows {
    std::vector<Row> rows;
    QString note; ///< how many were found, or what is wrong with the search
};

enum class PieceGrouping : std::uint8_t { BySideAndKind, ByPlace };

/// The pieces in view that a search finds, map by map. Helpers that have neither a name nor a picture are
/// listed only for a search. Once cancelled, it gives only some.
PieceRows pieceRows(const std::shared_ptr<const GameView>& view, const QString& search,
                    PieceGrouping grouping, std::optional<MapIndex> openMap, const Progress& progress);

} // namespace hexlens
