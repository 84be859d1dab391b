#pragma once

#include "core/base/result.h"

#include <QJsonValue>

namespace hexlens {

struct CsvRow {
    qsizetype line;
    QStringList cells; ///< trimmed, and as many as the header has

    Error fault(const QString& cause) const { return Error{cause}.in(Tr::tr("line %1").arg(line)); }
};

/// A table as a spreadsheet saves it: with commas, semicolons, tabs or bars, perhaps under a title, and
/// with empty rows and columns. A column of comments, remarks or notes is left out.
struct Csv {
    using HeaderTest = std::function<bool(const QStringList& row, const QStringList& next)>;

    CsvRow header;
    QList<CsvRow> rows;
    QChar separator;

    /// The header is the first row that passes the test. `wanted` tells the user what that is. A column
    /// whose heading is in `meant` is never taken for remarks.
    static Result<Csv> read(const QString& text, const HeaderTest& isHeader, const QString& wanted,
                            const QStringList& meant = {});

    /// A number, also with a decimal comma, or else the text. Fails for what could mean two things.
    Result<QJsonValue> valueOf(const QString& cell) const;
};

/// As a row has it: with single spaces, and without what keeps a spreadsheet from taking it for a formula.
QString tidiedCell(const QString& cell);

/// Fails if the spreadsheet has made a date, a time or an error of what was typed.
Result<void> refuseMangled(const QString& cell);
/// A line for each set of values that differ only in letter case or punctuation. That may be a slip, but
/// `Dr` and `DR` are two results in many games.
QString doubtsAbout(const QString& what, QStringList values);
/// A heading as a rating's name: `Move Points` is `move_points`.
QString identifierFor(const QString& heading);

} // namespace hexlens
