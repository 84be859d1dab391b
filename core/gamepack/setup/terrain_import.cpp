#include "core/gamepack/setup/csv_import.h"
#include "core/gamepack/setup/terrain_marks.h"
#include "core/queries/csv_reader.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

qsizetype columnOf(const QStringList& header, std::initializer_list<const char*> names)
{
    const auto found = std::ranges::find_if(header, [&](const QString& heading) {
        return std::ranges::any_of(
            names, [&](const char* name) { return identifierFor(heading) == QLatin1StringView(name); });
    });
    return found == header.end() ? -1 : found - header.begin();
}

struct TerrainColumns {
    qsizetype hex;
    qsizetype neighbour;
    qsizetype terrain;

    explicit TerrainColumns(const QStringList& header)
        : hex(columnOf(header, {"hex", "place"})),
          neighbour(columnOf(header, {"neighbour", "neighbor"})),
          terrain(columnOf(header, {"terrain"}))
    {
    }
};

QString placesIn(const CsvRow& row, const TerrainColumns& columns, const Ground& ground)
{
    static const QRegularExpression decimals(uR"((?<=^\d{3}|^\d{4})[.,]0+$)"_s);
    const auto hexIn = [&](qsizetype column) {
        const QString cell = row.cells.value(column);
        return ground.find(cell, Ground::Hints::None) ? cell : QString(cell).remove(decimals);
    };
    const QString neighbour = hexIn(columns.neighbour);
    return hexIn(columns.hex) + (neighbour.isEmpty() ? QString() : u'|' + neighbour);
}

/// A further column is left out, unless it may be a slip for one that counts.
Result<QString> remarksOnColumns(const Csv& csv, const TerrainColumns& columns, const Ground& ground)
{
    const CsvRow& header = csv.header;
    const QStringList known{u"hex"_s, u"place"_s, u"neighbour"_s, u"neighbor"_s, u"terrain"_s};
    QString remarks;
    for (qsizetype i = 0; i < header.cells.size(); ++i) {
        if (i == columns.hex || i == columns.neighbour || i == columns.terrain)
            continue;
        const QString heading = identifierFor(header.cells[i]);
        const auto namesPlace = [&](const CsvRow& row) {
            return ground.find(row.cells[i], Ground::Hints::None).has_value();
        };
        if (std::ranges::any_of(csv.rows, namesPlace) || heading.isEmpty()
            || std::ranges::any_of(known,
                                   [&](const QString& name) { return heading.startsWith(name.left(3)); }))
            return fail(header.fault(Tr::tr("the column \"%1\" is not known. There may be one each of: "
                                            "hex, neighbour, terrain, comment.")
                                         .arg(header.cells[i])));
        remarks += u'\n' + Tr::tr("The column \"%1\" was left out.").arg(header.cells[i]);
    }
    return remarks;
}

} // namespace

Result<QString> importTerrain(QJsonObject& json, const GameView& view, const CsvImport& request)
{
    const auto isHeader = [](const QStringList& row, const QStringList& /*next*/) {
        return TerrainColumns(row).hex >= 0 && TerrainColumns(row).terrain >= 0;
    };
    const Result<Csv> csv = Csv::read(
        request.text, isHeader,
        Tr::tr("The header needs the columns \"hex\" and \"terrain\", and for hexsides \"neighbour\"."));
    TRY(csv);
    const Result<Pack::Pointer> pack = Pack::read(json);
    TRY(pack);
    const Result<const MapDefinition*> map = mapForTerrain(view, **pack, request.map);
    TRY(map);
    const TerrainColumns columns(csv->header.cells);
    const Ground ground(view, **map, *pack);
    const Result<QString> remarks = remarksOnColumns(*csv, columns, ground);
    TRY(remarks);
    TerrainMarks marks(ground);
    for (const CsvRow& row : csv->rows) {
        if (const Result<void> added = marks.add(placesIn(row, columns, ground), row.cells[columns.terrain]);
            !added)
            return fail(row.fault(added.error().message));
    }
    const Result<QString> done = marks.writeTo(json);
    TRY(done);
    return *done + *remarks;
}

} // namespace hexlens::pack
