#pragma once

#include "core/vasl/los/survey.h"

#include <QVarLengthArray>

namespace hexlens::los {

/// `from_hex`, `from_level`, `from_point`, `from_kind`, and the same with `to_`.
QStringList endColumns();

struct PairRow {
    int number;        ///< of its line in the text
    QStringList cells; ///< one for each of `endColumns`, if the line fails
    Result<Line> line; ///< fails if a hex lacks the location
};

/// Reads TSV with a header, a part at a time. Only the two hex columns are needed, and those may hold whole
/// ends, such as `C3@1`. Other columns are passed over.
class PairReader {
public:
    explicit PairReader(const Battlefield& field) : m_field(&field) {}

    /// The rows that this text completes.
    Result<std::vector<PairRow>> read(const QString& more, bool isLast);

private:
    using Cells = QVarLengthArray<QStringView, 16>;
    struct KnownEnd {
        Result<End> end;
        bool hasHex; ///< a location that the hex lacks only spoils the row
    };

    Result<void> readLine(QStringView line, std::vector<PairRow>& rows);
    void readHeader(QStringView line);
    KnownEnd endIn(const Cells& cells, qsizetype firstColumn);

    const Battlefield* m_field;
    QString m_unfinished;
    int m_number = 0;
    QChar m_separator;
    QList<qsizetype> m_places; ///< of each of `endColumns`; -1 for one that is left out
    std::optional<Error> m_headerFault;
    QHash<QString, KnownEnd> m_known; ///< by its cells, since a table names each end many times
    QString m_key;
};

} // namespace hexlens::los
