#include "core/vasl/los/pair_table.h"

#include "core/base/near_matches.h"
#include "core/vasl/los/end_text.h"

namespace hexlens::los {
namespace {

constexpr qsizetype cellsPerEnd = 4;

/// Without the quotes that a spreadsheet may put around them.
QStringList cellsOfLine(const QString& line, QChar separator)
{
    QStringList cells = line.split(separator);
    for (QString& cell : cells) {
        cell = cell.trimmed();
        if (cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"'))
            cell = cell.mid(1, cell.size() - 2).trimmed();
    }
    return cells;
}

QChar separatorOfHeader(const QString& line)
{
    if (line.contains(u'\t'))
        return u'\t';
    return line.contains(u';') ? u';' : u',';
}

/// Where each of `endColumns` is; -1 for one that is left out.
Result<QList<qsizetype>> placesInHeader(QStringList header)
{
    for (QString& name : header)
        name = name.toLower().replace(u' ', u'_').replace(u'-', u'_');
    QList<qsizetype> places;
    for (const QString& column : endColumns()) {
        if (header.count(column) > 1)
            return fail(Tr::tr("the header has the column %1 twice.").arg(column));
        if (column.endsWith("_hex"_L1) && !header.contains(column))
            return fail(Tr::tr("the header has no column %1.").arg(column) + didYouMean(column, header));
        places.append(header.indexOf(column));
    }
    return places;
}

Result<End> endInCells(const Battlefield& field, const QStringList& cells)
{
    if (cells[1].isEmpty() && cells[2].isEmpty() && cells[3].isEmpty())
        return parseEnd(field, cells[0]);
    const Result<HexId> hex = field.map().findHex(cells[0]);
    TRY(hex);
    return findEnd(field, *hex, cells[1], cells[2], cells[3]);
}

/// Fails for a hex that does not exist. A location that it lacks only spoils the row.
Result<PairRow> pairInCells(const Battlefield& field, int number, const QStringList& cells)
{
    const Result<End> from = endInCells(field, cells.first(cellsPerEnd));
    const Result<End> to = endInCells(field, cells.last(cellsPerEnd));
    for (const auto& [end, name] : {std::pair(&from, cells[0]), std::pair(&to, cells[cellsPerEnd])}) {
        if (!*end && !field.map().findHex(name.section(u'@', 0, 0)))
            return fail(end->error());
    }
    if (!from || !to)
        return PairRow{number, cells, fail(from ? to.error() : from.error())};
    return PairRow{number, cells, Line{*from, *to}};
}

} // namespace

QStringList endColumns()
{
    return u"from_hex from_level from_point from_kind to_hex to_level to_point to_kind"_s.split(u' ');
}

Result<std::vector<PairRow>> readPairs(const Battlefield& field, const QString& text)
{
    std::vector<PairRow> rows;
    QList<qsizetype> places;
    std::optional<Error> headerFault;
    QChar separator;
    int number = 0;
    for (const QString& line : QString(text).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').split(u'\n')) {
        ++number;
        const auto failed = [&](const Error& error) { return fail(error.in(Tr::tr("line %1").arg(number))); };
        if (places.isEmpty())
            separator = separatorOfHeader(line);
        const QStringList given = cellsOfLine(line, separator);
        if (std::ranges::all_of(given, &QString::isEmpty))
            continue;
        if (places.isEmpty()) {
            const Result<QList<qsizetype>> found = placesInHeader(given);
            // A title may stand above the header.
            if (found)
                places = *found;
            else if (!headerFault)
                headerFault = found.error().in(Tr::tr("line %1").arg(number));
            continue;
        }
        QStringList cells;
        for (const qsizetype place : std::as_const(places))
            cells.append(given.value(place));
        Result<PairRow> row = pairInCells(field, number, cells);
        if (!row)
            return failed(row.error());
        rows.push_back(std::move(*row));
    }
    if (places.isEmpty())
        return fail(headerFault.value_or(
            Error{Tr::tr("the table is empty. It needs a header with from_hex and to_hex.")}));
    return rows;
}

} // namespace hexlens::los
