#pragma once

#include <QString>

namespace hexlens::expr {

/// Most modules read the property `0704` as the number 704, so that `LocationName == "0704"` is never true.
/// Whoever types that means the hex, so this makes such a comparison take both forms.
QString withLeadingZerosComparable(QString expression);

} // namespace hexlens::expr
