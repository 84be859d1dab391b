#pragma once

#include "core/vasl/los/survey.h"

namespace hexlens::los {

/// `from_hex`, `from_level`, `from_point`, `from_kind`, and the same with `to_`.
QStringList endColumns();

struct PairRow {
    int number;        ///< of its line in the text
    QStringList cells; ///< one for each of `endColumns`
    Result<Line> line; ///< fails if a hex lacks the location
};

/// Reads TSV with a header. Only the two hex columns are needed, and those may hold whole ends, such as
/// `C3@1`. Other columns are passed over.
Result<std::vector<PairRow>> readPairs(const Battlefield& field, const QString& text);

} // namespace hexlens::los
