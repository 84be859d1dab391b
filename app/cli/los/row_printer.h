#pragma once

#include "app/cli/invocation.h"
#include "core/los/end.h"

namespace hexlens::los {

/// Prints rows as TSV with a header, or as JSON lines with `--json`.
class RowPrinter {
public:
    RowPrinter(Invocation& call, QStringList columns);

    /// A null value is an empty cell, and a flag is 1 or 0.
    void print(const QList<QJsonValue>& cells) const;

private:
    Invocation* m_call;
    QStringList m_columns;
    bool m_isJson;
};

/// For four of `endColumns`.
QList<QJsonValue> endCells(const LosMap& map, const End& end);

} // namespace hexlens::los
