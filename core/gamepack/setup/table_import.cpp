#include "core/gamepack/calculators/combat.h"
#include "core/gamepack/setup/csv_import.h"
#include "core/gamepack/setup/sections.h"
#include "core/queries/csv_reader.h"

#include <QRegularExpression>

#include <ranges>

namespace hexlens::pack {
namespace {

/// Where the rolls are, if they are not at the left. -1 without such a heading.
qsizetype columnHeadedAsRolls(const QStringList& header)
{
    static const QRegularExpression heading(uR"(^(?:die|dice|roll|die roll|dice roll|\d?d\d+)$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return header.indexOf(heading);
}

/// A header stands over the first row that begins with a roll, or with what a spreadsheet made of one.
bool isTableHeader(QStringList row, QStringList next)
{
    if (const qsizetype rolls = columnHeadedAsRolls(row); rolls > 0 && Span::parse(next.value(rolls)))
        return true;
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
        if (cell.isEmpty() && isHeader)
            return fail(row.fault(Tr::tr("a column has no heading.")));
        cells.append(cell.isEmpty() ? u"-"_s : cell);
    }
    return cells;
}

/// The lines under a table, such as `AE = attacker eliminated`. Returns what they explain.
QJsonObject takeKey(Csv& csv)
{
    static const QRegularExpression explanation(uR"(^([^\s=:]{1,8}) ?[=:] ?(.+)$)"_s);
    QJsonObject key;
    while (csv.rows.size() > 1) {
        QStringList cells = csv.rows.last().cells;
        const QString first = cells.first();
        cells.removeAll(QString());
        const QRegularExpressionMatch parts = explanation.match(cells.join(u' '));
        if (first.isEmpty() || Span::parse(first) || !refuseMangled(first)
            || (cells.size() > 1 && !parts.hasMatch()))
            break;
        if (parts.hasMatch())
            key.insert(parts.captured(1), parts.captured(2));
        csv.rows.removeLast();
    }
    return key;
}

/// The rolls first, and ratios rising.
void sortColumns(Csv& csv, bool areRatios)
{
    const QStringList headings = csv.header.cells;
    QList<qsizetype> order(headings.size());
    std::iota(order.begin(), order.end(), 0);
    order.move(std::max<qsizetype>(columnHeadedAsRolls(headings), 0), 0);
    const auto ratioOf = [&](qsizetype column) { return parseRatio(headings[column]); };
    const auto results = order | std::views::drop(1);
    if (areRatios
        && std::ranges::all_of(results, [&](qsizetype column) { return ratioOf(column).has_value(); }))
        std::ranges::stable_sort(results, {}, ratioOf);
    const auto arrange = [&](CsvRow& row) {
        const QStringList cells = row.cells;
        std::ranges::transform(order, row.cells.begin(), [&](qsizetype column) { return cells[column]; });
    };
    arrange(csv.header);
    std::ranges::for_each(csv.rows, arrange);
}

void dropRepeatedRolls(Csv& csv)
{
    const auto repeatsRoll = [](const CsvRow& row) { return row.cells.last() == row.cells.first(); };
    if (csv.header.cells.size() < 3 || !repeatsRoll(csv.header)
        || !std::ranges::all_of(csv.rows, repeatsRoll))
        return;
    csv.header.cells.removeLast();
    for (CsvRow& row : csv.rows)
        row.cells.removeLast();
}

/// Where every roll has a line for each side, the results become `upper/lower`. A single line without a
/// roll is more likely a slip, and stays to be refused.
void joinSecondLines(Csv& csv)
{
    QList<CsvRow> joined;
    for (qsizetype i = 0; i < csv.rows.size(); i += 2) {
        if (i + 1 == csv.rows.size() || !csv.rows[i + 1].cells.first().isEmpty())
            return;
        CsvRow& row = joined.emplace_back(csv.rows[i]);
        for (qsizetype column = 1; column < row.cells.size(); ++column) {
            QStringList both{row.cells[column], csv.rows[i + 1].cells[column]};
            std::ranges::replace(both, QString(), u"-"_s);
            row.cells[column] = both.join(u'/');
        }
    }
    csv.rows = joined;
}

} // namespace

Result<QString> importTable(QJsonObject& json, const GameView& view, const CsvImport& request)
{
    Result<Csv> csv = Csv::read(
        request.text, isTableHeader,
        Tr::tr(
            "A table has its columns' headings in one row, and under it a row for each roll, such as 2-3."));
    TRY(csv);
    const QString name = request.name.isEmpty() ? u"Combat"_s : request.name;
    const QList<Table> tables = Pack::read(json).value_or(Pack::empty())->tables;
    const qsizetype old = indexOfName(tables, name);
    const QJsonObject key = takeKey(*csv);
    dropRepeatedRolls(*csv);
    // Without "by", 4-6 may be a range that is only waiting for that option.
    sortColumns(*csv, request.by.isEmpty() ? (old >= 0 && tables[old].by == Table::By::Ratio)
                                                 || csv->header.cells.join(u' ').contains(u':')
                                           : request.by == "ratio"_L1);
    joinSecondLines(*csv);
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
    QJsonObject table{{"name"_L1, name}, {"columns"_L1, *columns}, {"rows"_L1, rows}};
    if (!key.isEmpty())
        table.insert("results"_L1, key);
    if (!request.by.isEmpty())
        table.insert("by"_L1, request.by);
    if (!request.dice.isEmpty()) {
        TRY(Dice::named(request.dice, view.module()));
        table.insert("dice"_L1, request.dice);
    }
    json.insert("tables"_L1, merged(json.value("tables"_L1), QJsonArray{table}));
    const QString blanks = results.removeAll(QString()) > 0
                               ? u'\n' + Tr::tr("Blank cells were read as -, for no effect.")
                               : QString();
    return Tr::tr("Imported the table \"%1\". Columns: %2. Rows: %3.")
               .arg(name, QString::number(columns->size()), QString::number(rows.size()))
           + blanks + doubtsAbout(name, results);
}

} // namespace hexlens::pack
