#pragma once

#include "core/base/text.h"

#include <optional>

/// Names and numbers as people type them.
namespace hexlens {

/// For comparing names: without regard to letter case, spacing or Unicode form.
QString folded(const QString& name);

/// `2`, `0.5`, `1/2`, `1½` or `+1`.
std::optional<double> parseNumber(QString text);

} // namespace hexlens
