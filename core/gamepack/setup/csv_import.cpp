#include "core/gamepack/setup/csv_import.h"

#include "core/gamepack/calculators/combat.h"
#include "core/gamepack/setup/sections.h"
#include "core/queries/csv_reader.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

/// A header stands over the first row that begins with a roll, or with what a spreadsheet made of one.
bool isTableHeader(QStringList row, QStringList next)
{
    const qsizetype first = std::ranges::find_if_not(next, &QString::isEmpty) - next.begin();
    const QString roll = next.value(first);
    row = row.mid(first + 1);
    row.removeAll(QString());
    return !row.isEmpty() && (Span::parse(roll) || !refuseMangled(roll));
}

Result<QJsonArray> tableCells(const CsvRow& row, bool isHeader)
{
    static const QRegularExpression clock(uR"(^0?(\d+):0(\d)$)"_s); // 3:2, taken for a time of day
    static const QRegularExpression whole(uR"(^([+-]?\d+)[.,]0+$)"_s);
    QJsonArray cells;
    for (QString cell : row.cells.mid(isHeader ? 1 : 0)) {
        if (const Result<void> intact = refuseMangled(cell); !intact)
            return fail(row.fault(intact.error().message));
        if (isHeader || cells.isEmpty())
            cell.replace(clock, u"\\1:\\2"_s).replace(whole, u"\\1"_s);
        if (!isHeader && cells.isEmpty() && !Span::parse(cell))
            return fail(row.fault(Tr::tr("\"%1\" is not a roll such as 7, 2-3 or 12+.").arg(cell)));
        if (cell.isEmpty())
            return fail(row.fault(isHeader ? Tr::tr("a column has no heading.")
                                           : Tr::tr("a result is missing. Write - for no effect.")));
        cells.append(cell);
    }
    return cells;
}

} // namespace

Result<QString> importTable(QJsonObject& json, const GameView& view, const CsvImport& request)
{
    const Result<Csv> csv = Csv::read(
        request.text, isTableHeader,
        Tr::tr(
            "A table has its columns' headings in one row, and under it a row for each roll, such as 2-3."));
    TRY(csv);
    const Result<QJsonArray> columns = tableCells(csv->header, true);
    TRY(columns);
    QJsonArray rows;
    QStringList results;
    for (const CsvRow& row : csv->rows) {
        const Result<QJsonArray> cells = tableCells(row, false);
        TRY(cells);
        rows.append(*cells);
        results += row.cells.mid(1);
    }
    const QString name = request.name.isEmpty() ? u"Combat"_s : request.name;
    QJsonObject table{{"name"_L1, name}, {"columns"_L1, *columns}, {"rows"_L1, rows}};
    if (!request.by.isEmpty())
        table.insert("by"_L1, request.by);
    if (!request.dice.isEmpty()) {
        TRY(Dice::named(request.dice, view.module()));
        table.insert("dice"_L1, request.dice);
    }
    json.insert("tables"_L1, merged(json.value("tables"_L1), QJsonArray{table}));
    return Tr::tr("Imported the table \"%1\". Columns: %2. Rows: %3.")
               .arg(name, QString::number(columns->size()), QString::number(rows.size()))
           + doubtsAbout(name, results);
}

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
