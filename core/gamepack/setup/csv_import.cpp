#include "core/gamepack/setup/csv_import.h"

namespace hexlens::pack {

Result<QString> importCsv(const PackFolder& folder, const GameView& view, const CsvImport& request)
{
    constexpr std::array importers{importRatings, importTerrain, importTable};
    Result<QJsonObject> json = folder.readJson();
    TRY(json);
    Result<QString> done = importers.at(qToUnderlying(request.kind))(*json, view, request);
    TRY(done);
    TRY(folder.store(*json));
    return done;
}

} // namespace hexlens::pack
