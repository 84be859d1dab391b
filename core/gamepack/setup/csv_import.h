#pragma once

#include "core/game/game_view.h"
#include "core/gamepack/model/pack_folder.h"

namespace hexlens::pack {

struct CsvImport {
    enum class Kind : std::uint8_t { Ratings, Terrain, Table };

    Kind kind;
    QString text;
    QStringList keys{}; ///< of ratings: the columns that tell which pieces a row is for
    QString map{};      ///< of terrain
    QString name{};     ///< of a table, as are the next two
    QString dice{};
    QString by{};
};

/// Merges all of the rows into the pack, or none. Returns a line that says what was done, and then a line for
/// each warning.
Result<QString> importCsv(const PackFolder& folder, const GameView& view, const CsvImport& request);

// Each changes the pack's JSON.
Result<QString> importRatings(QJsonObject& json, const GameView& view, const CsvImport& request);
Result<QString> importTerrain(QJsonObject& json, const GameView& view, const CsvImport& request);
Result<QString> importTable(QJsonObject& json, const GameView& view, const CsvImport& request);

} // namespace hexlens::pack
