#pragma once

#include "core/operations/operation.h"
#include "core/vasl/los/end.h"

namespace hexlens::los {

/// Rows as TSV with a header, or as JSON if the call wants that.
class CellTable {
public:
    CellTable(const Call& call, QStringList columns);

    /// A null value is an empty cell, and a flag is 1 or 0.
    void add(const QList<QJsonValue>& cells);
    const Answer& answer() const { return m_answer; }

private:
    QStringList m_columns;
    bool m_isJson;
    Answer m_answer;
};

QString cellText(const QJsonValue& value);
/// For four of `endColumns`.
QList<QJsonValue> endCells(const LosMap& map, const End& end);

} // namespace hexlens::los
