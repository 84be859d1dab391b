#include "core/vasl/boards/table_values.h"

#include "core/base/java.h"
#include "core/base/limits.h"

namespace hexlens {

std::optional<double> realIn(const Element& row, const char* attribute)
{
    const std::optional<double> value = java::parseDouble(row.value(attribute));
    return value && std::abs(*value) <= limits::coordinate ? value : std::nullopt;
}

std::optional<int> numberIn(const Element& row, const char* attribute)
{
    const std::optional<double> value = realIn(row, attribute);
    return value ? std::optional(java::truncate(*value)) : std::nullopt;
}

bool flagIn(const Element& row, const char* attribute)
{
    return row.value(attribute).trimmed().compare("true"_L1, Qt::CaseInsensitive) == 0;
}

} // namespace hexlens
