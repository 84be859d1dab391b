#include "core/vasl/los/pair_table.h"

#include "core/base/near_matches.h"
#include "core/vasl/los/end_text.h"

namespace hexlens::los {
namespace {

constexpr qsizetype cellsPerEnd = 4;

/// Without the quotes that a spreadsheet may put around them.
QStringView bareCell(QStringView cell)
{
    cell = cell.trimmed();
    return cell.size() > 1 && cell.front() == u'"' && cell.back() == u'"'
               ? cell.sliced(1).chopped(1).trimmed()
               : cell;
}

template <typename Cells>
Cells cellsOfLine(QStringView line, QChar separator)
{
    Cells cells;
    qsizetype start = 0;
    for (qsizetype end = 0; end < line.size(); ++end) {
        if (line[end] == separator) {
            cells.append(line.sliced(start, end - start));
            start = end + 1;
        }
    }
    cells.append(line.sliced(start));
    return cells;
}

template <typename Cells>
QStringView cellAt(const Cells& cells, qsizetype place)
{
    return place >= 0 && place < cells.size() ? bareCell(cells[place]) : QStringView();
}

QChar separatorOfHeader(QStringView line)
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

} // namespace

QStringList endColumns()
{
    return u"from_hex from_level from_point from_kind to_hex to_level to_point to_kind"_s.split(u' ');
}

void PairReader::readHeader(QStringView line)
{
    QStringList names;
    for (const QStringView cell : cellsOfLine<Cells>(line, m_separator))
        names.append(bareCell(cell).toString());
    const Result<QList<qsizetype>> found = placesInHeader(names);
    // A title may stand above the header.
    if (found)
        m_places = *found;
    else if (!m_headerFault)
        m_headerFault = found.error().in(Tr::tr("line %1").arg(m_number));
}

PairReader::KnownEnd PairReader::endIn(const Cells& cells, qsizetype firstColumn)
{
    constexpr qsizetype mostKnown = 50'000;
    m_key.resize(0);
    for (qsizetype column = firstColumn; column < firstColumn + cellsPerEnd; ++column)
        m_key.append(cellAt(cells, m_places.at(column))).append(u'\n');
    if (const auto known = m_known.constFind(m_key); known != m_known.cend())
        return *known;
    if (m_known.size() >= mostKnown)
        m_known.clear();
    const QStringList own = m_key.split(u'\n');
    const Result<End> end = endInCells(*m_field, own);
    return *m_known.insert(m_key, {end, end || m_field->map().findHex(own[0].section(u'@', 0, 0))});
}

Result<void> PairReader::readLine(QStringView line, std::vector<PairRow>& rows)
{
    ++m_number;
    if (m_places.isEmpty())
        m_separator = separatorOfHeader(line);
    const auto cells = cellsOfLine<Cells>(line, m_separator);
    if (std::ranges::all_of(cells, [](QStringView cell) { return bareCell(cell).isEmpty(); }))
        return {};
    if (m_places.isEmpty()) {
        readHeader(line);
        return {};
    }
    const KnownEnd from = endIn(cells, 0);
    const KnownEnd to = endIn(cells, cellsPerEnd);
    if (from.end && to.end) {
        rows.push_back({m_number, {}, Line{*from.end, *to.end}});
        return {};
    }
    if (!from.hasHex || !to.hasHex)
        return fail((from.hasHex ? to : from).end.error().in(Tr::tr("line %1").arg(m_number)));
    QStringList asked;
    for (const qsizetype place : std::as_const(m_places))
        asked.append(cellAt(cells, place).toString());
    rows.push_back({m_number, asked, fail((from.end ? to : from).end.error())});
    return {};
}

Result<std::vector<PairRow>> PairReader::read(const QString& more, bool isLast)
{
    constexpr qsizetype longestLine = 1'000'000;
    QString text = m_unfinished + more;
    // The next part may begin with the second half of a line end.
    const bool endsInReturn = !isLast && text.endsWith(u'\r');
    text.chop(endsInReturn ? 1 : 0);
    if (text.contains(u'\r'))
        text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const qsizetype finished = isLast ? text.size() : text.lastIndexOf(u'\n');
    m_unfinished = text.mid(finished + 1) + (endsInReturn ? "\r"_L1 : ""_L1);
    std::vector<PairRow> rows;
    for (qsizetype start = 0; start <= finished;) {
        const qsizetype found = text.indexOf(u'\n', start);
        const qsizetype end = found < 0 ? text.size() : found;
        TRY(readLine(QStringView(text).sliced(start, end - start), rows));
        start = end + 1;
    }
    if (m_unfinished.size() > longestLine)
        return fail(Tr::tr("line %1 is longer than a million characters.").arg(m_number + 1));
    if (isLast && m_places.isEmpty())
        return fail(m_headerFault.value_or(
            Error{Tr::tr("the table is empty. It needs a header with from_hex and to_hex.")}));
    return rows;
}

} // namespace hexlens::los
