#include "core/queries/csv_reader.h"

#include "core/base/typed_text.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

/// From just after the opening quote to the closing one, where it leaves `at`.
std::optional<QString> quotedCell(const QString& text, qsizetype& at)
{
    QString cell;
    for (; at < text.size(); ++at) {
        if (text[at] == u'"' && text.mid(at + 1, 1) != u'"')
            return cell;
        at += text[at] == u'"' ? 1 : 0;
        cell += text[at];
    }
    return std::nullopt;
}

/// Without the empty rows.
Result<QList<CsvRow>> splitCsv(const QString& text, QChar separator)
{
    QList<CsvRow> rows;
    CsvRow row{1, {}};
    QString cell;
    qsizetype line = 1;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar character = at < text.size() ? text[at] : u'\n';
        if (character == u'"' && cell.trimmed().isEmpty()) {
            const std::optional<QString> quoted = quotedCell(text, ++at);
            if (!quoted)
                return fail(row.fault(Tr::tr("a quotation mark is never closed.")));
            cell = *quoted;
            line += cell.count(u'\n');
        } else if (character != separator && character != u'\n') {
            cell += character;
        } else {
            row.cells.append(tidiedCell(std::exchange(cell, {})));
        }
        if (character == u'\n') {
            if (!row.cells.join(QString()).isEmpty())
                rows.append(row);
            row = {++line, {}};
        }
    }
    return rows;
}

QStringList withoutEmptyEnd(QStringList cells)
{
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

Result<Csv> squared(Csv csv, const QStringList& meant)
{
    csv.header.cells = withoutEmptyEnd(csv.header.cells);
    static const QRegularExpression remarks(u"^(comment|remark|note)s?$"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    csv.rows.removeIf([&](const CsvRow& row) { return withoutEmptyEnd(row.cells) == csv.header.cells; });
    // What closes a table: the fence of a chat's answer, or a spreadsheet's row of sums.
    static const QRegularExpression closing(u"^(?:```|(?:grand )?totals?:?|sum:?|summe:?)$"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    while (!csv.rows.isEmpty()
           && csv.rows.last()
                  .cells.join(u'\n')
                  .section(u'\n', 0, 0, QString::SectionSkipEmpty)
                  .contains(closing))
        csv.rows.removeLast();
    for (CsvRow& row : csv.rows) {
        if (withoutEmptyEnd(row.cells).size() > csv.header.cells.size())
            return fail(
                row.fault(Tr::tr("the row has more cells than the header in line %1.").arg(csv.header.line)));
        row.cells.resize(csv.header.cells.size());
    }
    for (qsizetype column = csv.header.cells.size() - 1; column >= 0; --column) {
        const auto isBlank = [&](const CsvRow& row) { return row.cells[column].isEmpty(); };
        if ((!csv.header.cells[column].contains(remarks) || meant.contains(csv.header.cells[column]))
            && !(isBlank(csv.header) && std::ranges::all_of(csv.rows, isBlank)))
            continue;
        csv.header.cells.removeAt(column);
        for (CsvRow& row : csv.rows)
            row.cells.removeAt(column);
    }
    if (csv.rows.isEmpty())
        return fail(csv.header.fault(Tr::tr("there are no rows under this header.")));
    return csv;
}

} // namespace

QString tidiedCell(const QString& cell)
{
    // What keeps a spreadsheet from taking text for a formula or a number: '+1 and ="0803".
    static const QRegularExpression guarded(uR"re(^'(?=[=+\-@\d])(.*)$|^="(.*)"$)re"_s);
    QString text = cell.simplified().normalized(QString::NormalizationForm_C);
    for (QChar& character : text) {
        if (character >= u'！' && character <= u'～') // as an East Asian keyboard types ASCII
            character = QChar(character.unicode() - u'！' + u'!');
    }
    const QRegularExpressionMatch match = guarded.match(text);
    return match.hasMatch() ? match.captured(1) + match.captured(2) : text;
}

Result<Csv> Csv::read(const QString& text, const HeaderTest& isHeader, const QString& wanted,
                      const QStringList& meant)
{
    std::optional<Csv> widest;
    Error error{Tr::tr("There is no header row. %1").arg(wanted)};
    for (const QChar separator : u",;\t|"_s) {
        const Result<QList<CsvRow>> rows = splitCsv(text, separator);
        if (!rows)
            error = rows.error();
        for (qsizetype i = 0; rows && i < rows->size(); ++i) {
            const QStringList& cells = (*rows)[i].cells;
            if (cells.size() < 2 || !isHeader(cells, rows->value(i + 1).cells))
                continue;
            if (!widest || cells.size() > widest->header.cells.size())
                widest = Csv{(*rows)[i], rows->mid(i + 1), separator};
            break;
        }
    }
    return widest ? squared(*widest, meant) : fail(error);
}

Result<QJsonValue> Csv::valueOf(const QString& cell) const
{
    static const QRegularExpression grouped(uR"(^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:[,. '’]\d+)*$)"_s);
    static const QRegularExpression decimalComma(uR"(^([+-]?\d+),(\d+(?:[eE].*)?)$)"_s);
    static const QRegularExpression scientific(uR"(^[+-]?\d(?:\.\d+)?[eE][+-]0\d$)"_s);
    TRY(refuseMangled(cell));
    const QRegularExpressionMatch groups = grouped.match(cell);
    if (groups.hasMatch() && !(separator == u',' && groups.captured(1) == u'.' && parseNumber(cell)))
        return fail(Tr::tr("\"%1\" could be thousands or a fraction. Write it without grouping, and with at "
                           "most two decimals.")
                        .arg(cell));
    const QString plain = QString(cell).replace(decimalComma, u"\\1.\\2"_s);
    if (plain.contains(scientific))
        return plain.toDouble();
    const std::optional<double> number = parseNumber(plain);
    const bool isCode = cell.size() > 1 && cell[0] == u'0' && cell[1].isDigit();
    return number && !isCode ? QJsonValue(*number) : QJsonValue(cell);
}

Result<void> refuseMangled(const QString& cell)
{
    static const QRegularExpression mangled(
        uR"(^(?:\d{1,2}[-. ]+%1\.?(?:[- ]\d+)?|%1[-. ]+\d{1,4}|\d{1,4}([-/.])\d{1,2}\1\d{4}|\d{4}-\d\d-\d\d.*|\d+/\d+/\d\d|\d+:\d\d(?::\d\d)?(?: ?[ap]m)|\d+:\d\d:\d\d|#[a-z/0]+[!?]|#n/a|#{3,})$)"_s
            .arg("(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"_L1),
        QRegularExpression::CaseInsensitiveOption);
    if (cell.contains(mangled))
        return fail(
            Tr::tr(
                "\"%1\" looks like a date, a time or an error that the spreadsheet made of what was typed. "
                "Format the cells as text, and type it again.")
                .arg(cell));
    return {};
}

QString doubtsAbout(const QString& what, QStringList values)
{
    static const QRegularExpression punctuation(uR"([\s.,]+)"_s);
    values.removeDuplicates();
    QMap<QString, QStringList> alike;
    for (const QString& value : std::as_const(values))
        alike[folded(value).remove(punctuation)].append(value);
    QString doubts;
    for (const QStringList& group : std::as_const(alike)) {
        if (group.size() > 1 && !parseNumber(group.first()))
            doubts += u'\n'
                      + Tr::tr("In %1, these are taken to be different: \"%2\".")
                            .arg(what, group.join("\", \""_L1));
    }
    return doubts;
}

QString identifierFor(const QString& heading)
{
    static const QRegularExpression others(u"[^\\p{L}0-9]+"_s);
    return folded(heading).replace(others, u" "_s).trimmed().replace(u' ', u'_');
}

} // namespace hexlens
